package kisen.game;

import java.time.Duration;

/** One player's running clock. It belongs to the game's thread. */
public final class GameClock {
  private final TimeControl control;
  private final long beyondMainTimeNanos;
  private long leftNanos;
  private int moves;

  public GameClock(TimeControl control, Duration margin) {
    this.control = control;
    beyondMainTimeNanos = control.perMove().plus(margin).toNanos();
    leftNanos = control.base().toNanos();
  }

  /** Returns a clock as it stood after a recorded move. */
  public static GameClock after(Ply ply, TimeControl control) {
    var clock = new GameClock(control, Duration.ZERO);
    clock.leftNanos =
        Math.max(0, Math.min(ply.leftMillis(), Long.MAX_VALUE / 1_000_000)) * 1_000_000;
    return clock;
  }

  public TimeControl control() {
    return control;
  }

  /** Returns the main time left, without the coming increment, as Shogidokoro counts it. */
  public long leftMillis() {
    return leftNanos / 1_000_000;
  }

  /** Returns the longest that the next move may take. It means nothing with no clock. */
  public long allowedNanos() {
    return leftNanos + beyondMainTimeNanos;
  }

  /** Charges a move to the clock, unless its flag fell, and tells whether it was in time. */
  boolean charge(long spentNanos) {
    if (control.isTimed() && spentNanos > allowedNanos()) {
      return false;
    }
    leftNanos = control.afterMove(leftNanos, spentNanos, ++moves);
    return true;
  }
}

package kisen.game;

import java.time.Duration;
import kisen.text.Times;

/**
 * How long a player may think. The time still left belongs to {@link GameClock}.
 *
 * <p>{@code toString} gives the form that reports and records show, such as {@code 10+0.1}.
 */
public sealed interface TimeControl {
  /** Returns the main time at the start of a game. */
  default Duration base() {
    return Duration.ZERO;
  }

  /** Returns the time that each move may take on top of the main time. */
  default Duration perMove() {
    return Duration.ZERO;
  }

  /** Tells whether a player can lose on time. */
  default boolean isTimed() {
    return true;
  }

  /** Returns how far a reply may overrun, unless the user says otherwise. */
  default Duration defaultMargin() {
    return Duration.ZERO;
  }

  /** Returns the main time after a player's n-th move, from 1, which arrived in time. */
  default long afterMove(long leftNanos, long spentNanos, int moveCount) {
    return Math.max(0, leftNanos - spentNanos);
  }

  /**
   * Main time that grows by an increment with each move. With no increment it is sudden death.
   *
   * @param movesPerPeriod the base time is added again after every so many moves; 0 for never
   */
  record Fischer(Duration base, Duration increment, int movesPerPeriod) implements TimeControl {
    @Override
    public Duration perMove() {
      return increment;
    }

    @Override
    public long afterMove(long leftNanos, long spentNanos, int moveCount) {
      boolean newPeriod = movesPerPeriod > 0 && moveCount % movesPerPeriod == 0;
      return Math.max(0, leftNanos + increment.toNanos() - spentNanos)
          + (newPeriod ? base.toNanos() : 0);
    }

    @Override
    public String toString() {
      return (movesPerPeriod > 0 ? movesPerPeriod + "/" : "")
          + seconds(base)
          + (increment.isZero() ? "" : "+" + seconds(increment));
    }
  }

  /** Main time, and after it a period for each move, of which nothing is carried over. */
  record Byoyomi(Duration base, Duration period) implements TimeControl {
    @Override
    public Duration perMove() {
      return period;
    }

    @Override
    public Duration defaultMargin() {
      return marginForStoppingAtTheLimit();
    }

    @Override
    public String toString() {
      return seconds(base) + "," + seconds(period);
    }
  }

  /** The same time for every move. */
  record MoveTime(Duration time) implements TimeControl {
    @Override
    public Duration perMove() {
      return time;
    }

    @Override
    public Duration defaultMargin() {
      return marginForStoppingAtTheLimit();
    }

    @Override
    public String toString() {
      return seconds(time) + "/move";
    }
  }

  /** The same number of nodes for every move, with no clock. */
  record Nodes(long nodes) implements TimeControl {
    @Override
    public boolean isTimed() {
      return false;
    }

    @Override
    public String toString() {
      return nodes + " nodes";
    }
  }

  /** The same depth for every move, with no clock. */
  record Depth(int plies) implements TimeControl {
    @Override
    public boolean isTimed() {
      return false;
    }

    @Override
    public String toString() {
      return plies + " plies";
    }
  }

  /** Given a fixed time, engines stop at the limit and not before it, so their reply is late. */
  private static Duration marginForStoppingAtTheLimit() {
    return Duration.ofMillis(100);
  }

  private static String seconds(Duration time) {
    return Times.seconds(time.toMillis());
  }
}

package kisen.game;

/**
 * An engine's opinion of a position, from the view of the side that moves.
 *
 * @param value centipawns, or for a mate its distance in plies, which is 0 if not given
 * @param isBound whether the search only showed the true score to lie above or below this one
 */
public record Score(Unit unit, int value, boolean isBound) {
  /** On a scale of plain numbers, so many at each end are kept for mates. */
  static final int MATE_BAND = 1000;

  public Score(Unit unit, int value) {
    this(unit, value, false);
  }

  /** What the value means. */
  public enum Unit {
    CENTIPAWNS,
    MATING,
    MATED
  }

  public static Score centipawns(int value) {
    return new Score(Unit.CENTIPAWNS, value);
  }

  public static Score mating(int plies) {
    return new Score(Unit.MATING, plies);
  }

  public static Score mated(int plies) {
    return new Score(Unit.MATED, plies);
  }

  public Score asBound() {
    return new Score(unit, value, true);
  }

  boolean isAtLeast(int centipawns) {
    return unit == Unit.MATING || (unit == Unit.CENTIPAWNS && value >= centipawns);
  }

  boolean isAtMost(int centipawns) {
    return unit == Unit.MATED || (unit == Unit.CENTIPAWNS && value <= centipawns);
  }

  /** Returns a mate in n plies as ±({@code mate} − n), and centipawns nearer 0 than any mate. */
  public int onScale(int mate) {
    return switch (unit) {
      case CENTIPAWNS -> Math.max(MATE_BAND - mate, Math.min(mate - MATE_BAND, value));
      case MATING -> mate - Math.min(value, MATE_BAND - 1);
      case MATED -> Math.min(value, MATE_BAND - 1) - mate;
    };
  }
}

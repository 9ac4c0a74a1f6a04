package kisen.game;

/**
 * An engine's opinion of a position, from the view of the side that moves.
 *
 * @param value centipawns, or for a mate its distance in plies, which is 0 if not given
 */
public record Score(Kind kind, int value) {
  /** What the value means. */
  public enum Kind {
    CENTIPAWNS,
    MATING,
    MATED
  }

  public static Score centipawns(int value) {
    return new Score(Kind.CENTIPAWNS, value);
  }

  public static Score mating(int plies) {
    return new Score(Kind.MATING, plies);
  }

  public static Score mated(int plies) {
    return new Score(Kind.MATED, plies);
  }

  boolean isAtLeast(int centipawns) {
    return kind == Kind.MATING || (kind == Kind.CENTIPAWNS && value >= centipawns);
  }

  boolean isAtMost(int centipawns) {
    return kind == Kind.MATED || (kind == Kind.CENTIPAWNS && value <= centipawns);
  }

  /** Returns centipawns within ±{@code mate}, and a mate in n plies as ±({@code mate} − n). */
  public int onScale(int mate) {
    return switch (kind) {
      case CENTIPAWNS -> Math.max(-mate, Math.min(mate, value));
      case MATING -> Math.max(0, mate - value);
      case MATED -> Math.min(0, value - mate);
    };
  }
}

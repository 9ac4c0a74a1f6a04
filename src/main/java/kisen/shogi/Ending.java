package kisen.shogi;

/** The ways in which a game can end. Journals store these names, so they must not change. */
public enum Ending {
  MATE,
  NO_LEGAL_MOVE,
  RESIGNATION,
  DECLARATION,
  TRY,
  REPETITION,
  DRAWN_DECLARATION,
  ADJUDICATED_WIN,
  ADJUDICATED_DRAW,
  MOVE_LIMIT,
  ILLEGAL_MOVE,
  PERPETUAL_CHECK,
  FALSE_DECLARATION,
  TIME_FORFEIT,
  DISCONNECT,
  STALL;

  public boolean isDraw() {
    return switch (this) {
      case REPETITION, DRAWN_DECLARATION, ADJUDICATED_DRAW, MOVE_LIMIT -> true;
      default -> false;
    };
  }

  /** Tells whether the loser broke a rule, ran out of time or stopped working. */
  public boolean isFault() {
    return switch (this) {
      case ILLEGAL_MOVE, PERPETUAL_CHECK, FALSE_DECLARATION, TIME_FORFEIT, DISCONNECT, STALL ->
          true;
      default -> false;
    };
  }
}

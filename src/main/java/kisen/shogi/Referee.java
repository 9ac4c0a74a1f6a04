package kisen.shogi;

import org.jspecify.annotations.Nullable;

/** Follows one game and says when the rules of shogi end it. It belongs to one thread. */
public final class Referee {
  private final Position position;
  private final ImpasseRule impasse;
  private final RepetitionTable repetitions = new RepetitionTable();

  /** For each side, how many of its latest moves in a row gave check. */
  private final int[] checksInARow = new int[2];

  private int ply;

  /** Starts a game from a position, on which the referee then makes the moves. */
  public Referee(Position start, ImpasseRule impasse) {
    this.position = start;
    this.impasse = impasse;
    repetitions.add(start.hash(), 0);
  }

  /** Returns the current position, which the caller must leave as it finds it. */
  public Position position() {
    return position;
  }

  /**
   * Judges a move by the side to move, and makes it if it is legal.
   *
   * @return how the game ended, or null if it goes on
   */
  public @Nullable Outcome play(int move) {
    Side mover = position.sideToMove();
    if (!position.makeIfLegal(move)) {
      return Outcome.loss(mover, Ending.ILLEGAL_MOVE);
    }
    ply++;
    boolean check = position.inCheck();
    checksInARow[mover.ordinal()] = check ? checksInARow[mover.ordinal()] + 1 : 0;
    if (impasse.isTry(position, mover, Move.to(move))) {
      return Outcome.win(mover, Ending.TRY);
    }
    if (!position.hasLegalMove()) {
      return Outcome.win(mover, check ? Ending.MATE : Ending.NO_LEGAL_MOVE);
    }
    return repetitions.add(position.hash(), ply) >= RepetitionTable.LIMIT
        ? repetition(mover)
        : null;
  }

  /** Judges a declaration of a win by the side to move. */
  public Outcome declare() {
    return impasse.declare(position);
  }

  /**
   * A side that gave check with every move since the first occurrence loses, whoever moved last. If
   * both did, the last mover loses.
   */
  private Outcome repetition(Side mover) {
    int movesEach = (ply - repetitions.firstPly(position.hash())) / 2;
    for (Side side : new Side[] {mover, mover.opponent()}) {
      if (checksInARow[side.ordinal()] >= movesEach) {
        return Outcome.loss(side, Ending.PERPETUAL_CHECK);
      }
    }
    return Outcome.draw(Ending.REPETITION);
  }
}

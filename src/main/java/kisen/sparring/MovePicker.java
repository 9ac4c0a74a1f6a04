package kisen.sparring;

import kisen.shogi.Move;
import kisen.shogi.MoveList;
import kisen.shogi.Position;

/** Hands out the moves of one position, the most promising first. It is used again and again. */
final class MovePicker {
  private static final int MOVE_BITS = 16;
  private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;

  /** Below any capture, and above any other move but a promotion. */
  private static final int KILLER_PRIORITY = 150;

  private final Evaluation evaluation;
  private final MoveList legal = new MoveList();

  /** Each move with its priority in the high bits, so that the greatest number is the next. */
  private int[] ranked = new int[0];

  private int left;

  MovePicker(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  /**
   * Starts on a position.
   *
   * @param hint the best move of a shallower search, which goes first
   * @param killer a move that refuted a sibling of this position
   * @return whether there is any legal move, capture or not
   */
  boolean start(Position position, boolean capturesOnly, int hint, int killer) {
    position.legalMoves(legal);
    if (ranked.length < legal.size()) {
      ranked = new int[2 * legal.size()];
    }
    left = 0;
    for (int i = 0; i < legal.size(); i++) {
      int move = legal.get(i);
      boolean captures = position.pieceAt(Move.to(move)) != null;
      if (captures || !capturesOnly) {
        int priority = evaluation.gain(position, move);
        if (move == hint) {
          priority = Short.MAX_VALUE;
        } else if (captures) {
          priority -= evaluation.movedPieceValue(position, move) / 16;
        } else if (move == killer) {
          priority += KILLER_PRIORITY;
        }
        ranked[left++] = priority << MOVE_BITS | move;
      }
    }
    return legal.size() > 0;
  }

  /** Returns the next move, or {@link Move#NONE}. Most lists are cut short, so none is sorted. */
  int next() {
    if (left == 0) {
      return Move.NONE;
    }
    int best = 0;
    for (int i = 1; i < left; i++) {
      best = ranked[i] > ranked[best] ? i : best;
    }
    int move = ranked[best] & MOVE_MASK;
    ranked[best] = ranked[--left];
    return move;
  }
}

package kisen.shogi;

import java.util.SplittableRandom;

/** The random numbers whose sum is a position's hash. Sums let a hand hold several of a type. */
final class Zobrist {
  private static final int IN_HAND = Square.COUNT;
  private static final int ROW = Square.COUNT + 1;
  private static final long[] KEYS = new long[PieceCodes.PIECES * ROW];

  /** Added when gote is to move. */
  static final long GOTE_TO_MOVE;

  static {
    var random = new SplittableRandom(1);
    for (int i = 0; i < KEYS.length; i++) {
      KEYS[i] = random.nextLong();
    }
    GOTE_TO_MOVE = random.nextLong();
  }

  private Zobrist() {}

  static long onBoard(int piece, int square) {
    return KEYS[piece * ROW + square];
  }

  static long inHand(int piece) {
    return KEYS[piece * ROW + IN_HAND];
  }
}

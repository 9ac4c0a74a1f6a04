package kisen.shogi;

/**
 * Pieces as small integers, for the tables of this package. A side is its ordinal, a type is 1 to
 * 14 in the order of {@link PieceType}, and a piece is its type plus 16 for gote.
 */
final class PieceCodes {
  static final int EMPTY = 0;
  static final int PAWN = 1;
  static final int LANCE = 2;
  static final int KNIGHT = 3;
  static final int SILVER = 4;
  static final int BISHOP = 5;
  static final int ROOK = 6;
  static final int GOLD = 7;
  static final int KING = 8;

  /** What promotion adds to a type or a piece. */
  static final int PROMOTED = 8;

  static final int HORSE = BISHOP + PROMOTED;
  static final int DRAGON = ROOK + PROMOTED;

  /** The size of a table indexed by piece. */
  static final int PIECES = 32;

  private PieceCodes() {}

  static int piece(int side, int type) {
    return side << 4 | type;
  }

  static int side(int piece) {
    return piece >> 4;
  }

  static int type(int piece) {
    return piece & 15;
  }

  /** Returns the type that a captured piece has in hand. */
  static int handType(int piece) {
    return piece & 7;
  }

  static boolean canPromote(int type) {
    return type < GOLD;
  }
}

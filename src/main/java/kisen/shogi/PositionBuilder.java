package kisen.shogi;

import java.util.Locale;

/** Sets up one position piece by piece, and is the one place that checks that it is possible. */
public final class PositionBuilder {
  private static final int SQUARE_BITS = 7;
  private static final int KING_CLAIM = 1;
  private static final int CLAIMS_PER_SIDE = 10;
  private static final int DEAD_CLAIM = 1 << (2 * CLAIMS_PER_SIDE);

  /**
   * For each piece and square, a bit that no other piece may have: one for a side's king, one for
   * its pawn on each file, and one, taken from the start, for a piece that could never move. Books
   * have millions of pieces, and this checks all three rules in one step.
   */
  private static final int[] CLAIMS = new int[PieceCodes.PIECES << SQUARE_BITS];

  static {
    for (int side = 0; side < 2; side++) {
      for (int type :
          new int[] {PieceCodes.PAWN, PieceCodes.LANCE, PieceCodes.KNIGHT, PieceCodes.KING}) {
        int piece = PieceCodes.piece(side, type);
        for (int square = 0; square < Square.COUNT; square++) {
          CLAIMS[placing(piece, square)] = claim(piece, square);
        }
      }
    }
  }

  private final Board board = new Board();
  private final int[] hands = new int[PieceCodes.PIECES];

  /** Pieces of both sides by their unpromoted type. */
  private final int[] used = new int[PieceCodes.KING];

  private int claimed = DEAD_CLAIM;
  private long hash;

  private static int claim(int piece, int square) {
    int type = PieceCodes.type(piece);
    if (type != PieceCodes.KING && Position.isDead(piece, square)) {
      return DEAD_CLAIM;
    }
    int claim =
        type == PieceCodes.KING
            ? KING_CLAIM
            : type == PieceCodes.PAWN ? 1 << Square.file(square) : 0;
    return claim << (PieceCodes.side(piece) * CLAIMS_PER_SIDE);
  }

  /** Puts a piece on an empty square. */
  public void put(Piece piece, int square) {
    if (board.pieceAt(square) != PieceCodes.EMPTY) {
      throw new InvalidPositionException("two pieces stand on " + Square.name(square));
    }
    put(new short[] {placing(piece.code(), square)}, 1);
  }

  /** Returns a piece and its square as one number. */
  static short placing(int piece, int square) {
    return (short) (piece << SQUARE_BITS | square);
  }

  /** Puts the first so many placings on the board. Their squares must be empty. */
  void put(short[] placings, int count) {
    for (int i = 0; i < count; i++) {
      int placing = placings[i];
      int piece = placing >> SQUARE_BITS;
      int square = placing & ((1 << SQUARE_BITS) - 1);
      int claim = CLAIMS[placing];
      if ((claimed & claim) != 0) {
        throw new InvalidPositionException(clash(Piece.of(piece), square, claim));
      }
      claimed |= claim;
      board.put(piece, square);
      used[PieceCodes.handType(piece)]++;
      hash += Zobrist.onBoard(piece, square);
    }
  }

  private static String clash(Piece piece, int square, int claim) {
    if (claim == DEAD_CLAIM) {
      return "the " + name(piece.type()) + " on " + Square.name(square) + " can never move";
    }
    return piece.type() == PieceType.KING
        ? name(piece.side()) + " has two kings"
        : name(piece.side()) + " has two pawns on file " + Square.file(square);
  }

  public void addToHand(Piece piece, int count) {
    addToHand(piece.code(), count);
  }

  void addToHand(int piece, int count) {
    if (PieceCodes.type(piece) > PieceCodes.GOLD) {
      throw new InvalidPositionException("a hand cannot hold a king or a promoted piece");
    }
    hands[piece] += count;
    used[PieceCodes.type(piece)] += count;
    hash += count * Zobrist.inHand(piece);
  }

  /** Gives a side every piece of the set that is not placed yet, the kings apart. */
  public void addRestToHand(Side side) {
    for (PieceType type : PieceType.IN_HAND) {
      addToHand(new Piece(side, type), Math.max(0, type.inSet() - used[type.code()]));
    }
  }

  /** Returns the position, after which this builder must not be used. */
  public Position build(Side toMove, int moveNumber) {
    for (int code = PieceCodes.PAWN; code <= PieceCodes.GOLD; code++) {
      PieceType type = PieceType.of(code);
      if (used[code] > type.inSet()) {
        throw new InvalidPositionException(
            "there are " + used[code] + " " + name(type) + "s, but a set has " + type.inSet());
      }
    }
    long sideKey = toMove == Side.GOTE ? Zobrist.GOTE_TO_MOVE : 0;
    var position = new Position(board, hands, toMove.ordinal(), moveNumber, hash + sideKey);
    if (position.isInCheck(toMove.opponent().ordinal())) {
      throw new InvalidPositionException(
          name(toMove.opponent()) + " is in check, but " + name(toMove) + " is to move");
    }
    return position;
  }

  private static String name(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}

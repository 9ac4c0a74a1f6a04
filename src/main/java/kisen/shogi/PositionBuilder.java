package kisen.shogi;

import java.util.Locale;

/** Sets up one position piece by piece, and is the one place that checks that it is possible. */
public final class PositionBuilder {
  private final Board board = new Board();
  private final int[] hands = new int[Codes.PIECES];

  /** Pieces of both sides by their unpromoted type. */
  private final int[] used = new int[Codes.KING];

  private long hash;

  /** Puts a piece on an empty square. */
  public void put(Piece piece, int square) {
    put(piece.code(), square);
  }

  void put(int piece, int square) {
    int side = Codes.side(piece);
    int type = Codes.type(piece);
    if (board.pieceAt(square) != Codes.EMPTY) {
      throw new InvalidPositionException("two pieces stand on " + Square.name(square));
    }
    if (type == Codes.KING && board.king(side) != Square.NONE) {
      throw new InvalidPositionException(name(Side.of(side)) + " has two kings");
    }
    if (type == Codes.PAWN && board.hasPawnOnFile(side, Square.file(square))) {
      throw new InvalidPositionException(
          name(Side.of(side)) + " has two pawns on file " + Square.file(square));
    }
    if (type <= Codes.KNIGHT && Position.isDead(piece, square)) {
      throw new InvalidPositionException(
          "the " + name(PieceType.of(type)) + " on " + Square.name(square) + " can never move");
    }
    board.put(piece, square);
    used[Codes.handType(piece)]++;
    hash += Zobrist.onBoard(piece, square);
  }

  public void addToHand(Piece piece, int count) {
    addToHand(piece.code(), count);
  }

  void addToHand(int piece, int count) {
    if (Codes.type(piece) > Codes.GOLD) {
      throw new InvalidPositionException("a hand cannot hold a king or a promoted piece");
    }
    hands[piece] += count;
    used[Codes.type(piece)] += count;
    hash += count * Zobrist.inHand(piece);
  }

  /** Returns the position, after which this builder must not be used. */
  public Position build(Side toMove, int moveNumber) {
    for (int code = Codes.PAWN; code <= Codes.GOLD; code++) {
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

package kisen.shogi;

/** A piece and its owner. */
public record Piece(Side side, PieceType type) {
  private static final Piece[] BY_CODE = new Piece[PieceCodes.PIECES];

  static {
    for (Side side : Side.values()) {
      for (PieceType type : PieceType.values()) {
        var piece = new Piece(side, type);
        BY_CODE[piece.code()] = piece;
      }
    }
  }

  int code() {
    return PieceCodes.piece(side.ordinal(), type.code());
  }

  static Piece of(int code) {
    return BY_CODE[code];
  }
}

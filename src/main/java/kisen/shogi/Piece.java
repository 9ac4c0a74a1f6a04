package kisen.shogi;

/** A piece and its owner. */
public record Piece(Side side, PieceType type) {
  int code() {
    return Codes.piece(side.ordinal(), type.code());
  }

  static Piece of(int code) {
    return new Piece(Side.of(Codes.side(code)), PieceType.of(Codes.type(code)));
  }
}

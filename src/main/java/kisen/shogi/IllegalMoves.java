package kisen.shogi;

import java.util.Locale;

/** Says which rule a move breaks. */
public final class IllegalMoves {
  private IllegalMoves() {}

  /** Returns a clause such as "there is no piece on 5e", for a move that is not legal. */
  public static String explain(Position position, int move) {
    if (move == Move.NONE) {
      return "that is no move in USI";
    }
    return Move.isDrop(move) ? ofDrop(position, move) : ofBoardMove(position, move);
  }

  private static String ofDrop(Position position, int move) {
    var piece = new Piece(position.sideToMove(), Move.dropped(move));
    int to = Move.to(move);
    if (position.inHand(piece.side(), piece.type()) == 0) {
      return "it has no " + name(piece) + " in hand";
    } else if (position.pieceAt(to) != null) {
      return "there is already a piece on " + Square.name(to);
    } else if (Position.isDead(piece.code(), to)) {
      return "a " + name(piece) + " on " + Square.name(to) + " could never move";
    }
    for (int rank = 1; rank <= 9 && piece.type() == PieceType.PAWN; rank++) {
      if (piece.equals(position.pieceAt(Square.of(Square.file(to), rank)))) {
        return "it would have two pawns on file " + Square.file(to);
      }
    }
    Position after = position.copy();
    after.make(move);
    return after.isInCheck(piece.side().ordinal())
        ? "its king would be in check"
        : "a pawn may not be dropped to give mate";
  }

  private static String ofBoardMove(Position position, int move) {
    int from = Move.from(move);
    int to = Move.to(move);
    Piece piece = position.pieceAt(from);
    Piece taken = position.pieceAt(to);
    if (piece == null) {
      return "there is no piece on " + Square.name(from);
    }
    String mover = "the " + name(piece) + " on " + Square.name(from);
    if (piece.side() != position.sideToMove()) {
      return mover + " is the opponent's";
    } else if (!position.reaches(from, to)) {
      return mover + " cannot reach " + Square.name(to);
    } else if (taken != null && taken.side() == piece.side()) {
      return "its own " + name(taken) + " is on " + Square.name(to);
    } else if (Move.isPromotion(move) && !position.mayPromote(from, to)) {
      return mover + " cannot promote on " + Square.name(to);
    } else if (!Move.isPromotion(move) && Position.isDead(piece.code(), to)) {
      return mover + " must promote on " + Square.name(to);
    }
    return "its king would be in check";
  }

  private static String name(Piece piece) {
    return piece.type().name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}

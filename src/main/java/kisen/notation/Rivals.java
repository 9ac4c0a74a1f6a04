package kisen.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import kisen.shogi.Move;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Square;

/** The piece that makes a move, and the pieces that a name must tell it from. */
final class Rivals {
  private Rivals() {}

  /** Returns the type that is dropped or moved, as it is before any promotion. */
  static PieceType mover(Position before, int move) {
    return Move.isDrop(move)
        ? Move.dropped(move)
        : Objects.requireNonNull(before.pieceAt(Move.from(move))).type();
  }

  /** Returns the squares of like pieces that reach the destination too. Pinned ones count. */
  static List<Integer> of(Position before, int move) {
    PieceType type = mover(before, move);
    int origin = Move.isDrop(move) ? Square.NONE : Move.from(move);
    var rivals = new ArrayList<Integer>();
    for (int square = 0; square < Square.COUNT; square++) {
      Piece piece = before.pieceAt(square);
      if (piece != null
          && piece.type() == type
          && piece.side() == before.sideToMove()
          && square != origin
          && before.reaches(square, Move.to(move))) {
        rivals.add(square);
      }
    }
    return rivals;
  }
}

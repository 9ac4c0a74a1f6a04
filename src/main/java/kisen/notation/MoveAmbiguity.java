package kisen.notation;

import java.util.List;
import java.util.Objects;
import kisen.shogi.Move;
import kisen.shogi.PieceType;
import kisen.shogi.Position;

/** The piece that makes a move, and the pieces that a name must tell it from. */
final class MoveAmbiguity {
  private MoveAmbiguity() {}

  /** Returns the type that is dropped or moved, as it is before any promotion. */
  static PieceType mover(Position before, int move) {
    return Move.isDrop(move)
        ? Move.dropped(move)
        : Objects.requireNonNull(before.pieceAt(Move.from(move))).type();
  }

  /** Returns the squares of like pieces that reach the destination too. Pinned ones count. */
  static List<Integer> of(Position before, int move) {
    List<Integer> rivals = before.squaresReaching(mover(before, move), Move.to(move));
    if (!Move.isDrop(move)) {
      rivals.remove(Integer.valueOf(Move.from(move)));
    }
    return rivals;
  }
}

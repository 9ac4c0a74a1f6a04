package kisen.notation;

import kisen.shogi.Move;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Square;

/** Hodges notation with digits for ranks: {@code P-76}, {@code Bx22+}, {@code G69-58}. */
public final class WesternNames {
  private WesternNames() {}

  /** Names a legal move. */
  public static String of(Position before, int move) {
    PieceType type = Rivals.mover(before, move);
    var name = new StringBuilder(type.isPromoted() ? "+" : "").append(type.letter());
    int to = Move.to(move);
    if (Move.isDrop(move)) {
      return name.append('*').append(digits(to)).toString();
    }
    if (!Rivals.of(before, move).isEmpty()) {
      name.append(digits(Move.from(move)));
    }
    name.append(before.pieceAt(to) == null ? '-' : 'x').append(digits(to));
    if (before.mayPromote(Move.from(move), to)) {
      name.append(Move.isPromotion(move) ? '+' : '=');
    }
    return name.toString();
  }

  /** Returns 76 for the square 7f. */
  static int digits(int square) {
    return 10 * Square.file(square) + Square.rank(square);
  }
}

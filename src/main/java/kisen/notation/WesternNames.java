package kisen.notation;

import kisen.shogi.Move;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Square;
import org.jspecify.annotations.Nullable;

/** Hodges notation with digits for ranks: {@code P-76}, {@code Bx22+}, {@code G69-58}. */
public final class WesternNames {
  private static final PieceType[] TYPES = PieceType.values();

  private WesternNames() {}

  /** Names a legal move. */
  public static String of(Position before, int move) {
    PieceType type = MoveAmbiguity.mover(before, move);
    var name = new StringBuilder(type.isPromoted() ? "+" : "").append(type.letter());
    int to = Move.to(move);
    if (Move.isDrop(move)) {
      return name.append('*').append(digits(to)).toString();
    }
    if (!MoveAmbiguity.of(before, move).isEmpty()) {
      name.append(digits(Move.from(move)));
    }
    name.append(before.pieceAt(to) == null ? '-' : 'x').append(digits(to));
    if (before.mayPromote(Move.from(move), to)) {
      name.append(Move.isPromotion(move) ? '+' : '=');
    }
    return name.toString();
  }

  /** Returns the move that has the name, legal or not, or {@link Move#NONE}. */
  public static int parse(Position before, String name) {
    boolean promotes = name.endsWith("+");
    int end = name.length() - (promotes || name.endsWith("=") ? 1 : 0);
    if (end < "P-76".length()) {
      return Move.NONE;
    }
    int to = CsaNames.parseSquare(name, end - 2);
    PieceType type = parsePiece(name);
    if (to == Square.NONE || type == null) {
      return Move.NONE;
    }
    if (name.charAt(1) == '*') {
      int drop = PieceType.IN_HAND.contains(type) ? Move.drop(type, to) : Move.NONE;
      return drop != Move.NONE && of(before, drop).equals(name) ? drop : Move.NONE;
    }
    for (int from : before.squaresReaching(type, to)) {
      int move = Move.of(from, to, promotes);
      if (of(before, move).equals(name)) {
        return move;
      }
    }
    return Move.NONE;
  }

  private static @Nullable PieceType parsePiece(String name) {
    boolean promoted = name.charAt(0) == '+';
    for (PieceType type : TYPES) {
      if (type.isPromoted() == promoted && type.letter() == name.charAt(promoted ? 1 : 0)) {
        return type;
      }
    }
    return null;
  }

  /** Returns 76 for the square 7f. */
  static int digits(int square) {
    return 10 * Square.file(square) + Square.rank(square);
  }
}

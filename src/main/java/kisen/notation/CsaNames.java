package kisen.notation;

import java.util.List;
import kisen.shogi.Move;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.shogi.Square;
import org.jspecify.annotations.Nullable;

/** Pieces and moves as CSA records name them, to write and to read. */
public final class CsaNames {
  /** In the order of {@link PieceType}. */
  private static final List<String> PIECES =
      List.of("FU", "KY", "KE", "GI", "KA", "HI", "KI", "OU", "TO", "NY", "NK", "NG", "UM", "RY");

  private static final int MOVE_LENGTH = 7;

  private CsaNames() {}

  /** Names a legal move, such as {@code +7776FU} or {@code -0055KA}. */
  public static String of(Position before, int move) {
    PieceType type = MoveAmbiguity.mover(before, move);
    var name = new StringBuilder(MOVE_LENGTH).append(sign(before.sideToMove()));
    if (Move.isDrop(move)) {
      name.append("00");
    } else {
      name.append(WesternNames.digits(Move.from(move)));
    }
    name.append(WesternNames.digits(Move.to(move)));
    return name.append(piece(Move.isPromotion(move) ? type.promoted() : type)).toString();
  }

  /** Returns the move that has the name, legal or not, or {@link Move#NONE}. */
  public static int parse(Position before, String name) {
    if (name.length() != MOVE_LENGTH || name.charAt(0) != sign(before.sideToMove())) {
      return Move.NONE;
    }
    int from = parseSquare(name, 1);
    int to = parseSquare(name, 3);
    if (to == Square.NONE) {
      return Move.NONE;
    }
    if (from == Square.NONE) {
      PieceType type = name.startsWith("00", 1) ? parsePiece(name.substring(5)) : null;
      return type != null && PieceType.IN_HAND.contains(type) ? Move.drop(type, to) : Move.NONE;
    }
    Piece moved = before.pieceAt(from);
    if (moved == null) {
      return Move.NONE;
    }
    boolean promotes = !name.endsWith(piece(moved.type()));
    return promotes && !name.endsWith(piece(moved.type().promoted()))
        ? Move.NONE
        : Move.of(from, to, promotes);
  }

  public static char sign(Side side) {
    return side == Side.SENTE ? '+' : '-';
  }

  public static String piece(PieceType type) {
    return PIECES.get(type.ordinal());
  }

  public static @Nullable PieceType parsePiece(String name) {
    int index = PIECES.indexOf(name);
    return index < 0 ? null : PieceType.values()[index];
  }

  /** Reads two digits such as 76. Gives {@link Square#NONE} for anything else, 00 included. */
  public static int parseSquare(String text, int at) {
    int file = text.charAt(at) - '0';
    int rank = text.charAt(at + 1) - '0';
    return file >= 1 && file <= 9 && rank >= 1 && rank <= 9 ? Square.of(file, rank) : Square.NONE;
  }
}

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
    PieceType type = Rivals.mover(before, move);
    var name = new StringBuilder(MOVE_LENGTH).append(sign(before.sideToMove()));
    if (Move.isDrop(move)) {
      name.append("00");
    } else {
      name.append(WesternNames.digits(Move.from(move)));
    }
    name.append(WesternNames.digits(Move.to(move)));
    return name.append(piece(Move.isPromotion(move) ? type.promoted() : type)).toString();
  }

  /** Returns the legal move that has the name, or {@link Move#NONE}. */
  public static int parse(Position before, String name) {
    if (name.length() != MOVE_LENGTH) {
      return Move.NONE;
    }
    int from = parseSquare(name.substring(1, 3));
    int to = parseSquare(name.substring(3, 5));
    PieceType type = parsePiece(name.substring(5));
    if (to == Square.NONE || type == null) {
      return Move.NONE;
    }
    int move;
    if (from == Square.NONE) {
      move = PieceType.IN_HAND.contains(type) ? Move.drop(type, to) : Move.NONE;
    } else {
      Piece moved = before.pieceAt(from);
      move = Move.of(from, to, moved != null && moved.type() != type);
    }
    return before.isLegal(move) && of(before, move).equals(name) ? move : Move.NONE;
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
  public static int parseSquare(String digits) {
    int file = digits.charAt(0) - '0';
    int rank = digits.charAt(1) - '0';
    return file >= 1 && file <= 9 && rank >= 1 && rank <= 9 ? Square.of(file, rank) : Square.NONE;
  }
}

package kisen.notation;

import java.util.List;
import kisen.shogi.Move;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.shogi.Square;

/**
 * Names of legal moves in the two Japanese record formats. The previous move, or {@link Move#NONE},
 * decides whether the destination is written 同.
 */
public final class JapaneseNames {
  private JapaneseNames() {}

  /** Returns a name such as ７六歩(77), ２二角成(88) or ５五角打. */
  public static String kif(Position before, int move, int previousMove) {
    StringBuilder name = destinationAndPiece(before, move, previousMove);
    if (Move.isDrop(move)) {
      return name.append('打').toString();
    }
    if (Move.isPromotion(move)) {
      name.append('成');
    }
    return name.append('(').append(WesternNames.digits(Move.from(move))).append(')').toString();
  }

  /** Returns a name such as ▲７六歩, △５二金右 or ▲２三銀不成. */
  public static String ki2(Position before, int move, int previousMove) {
    StringBuilder name = destinationAndPiece(before, move, previousMove);
    name.insert(0, before.sideToMove() == Side.SENTE ? '▲' : '△');
    List<Integer> rivals = MoveAmbiguity.of(before, move);
    if (!rivals.isEmpty()) {
      name.append(Move.isDrop(move) ? "打" : disambiguation(before, move, rivals));
    }
    if (!Move.isDrop(move) && before.mayPromote(Move.from(move), Move.to(move))) {
      name.append(Move.isPromotion(move) ? "成" : "不成");
    }
    return name.toString();
  }

  private static StringBuilder destinationAndPiece(Position before, int move, int previousMove) {
    int to = Move.to(move);
    var name = new StringBuilder();
    if (previousMove != Move.NONE && Move.to(previousMove) == to) {
      name.append("同　");
    } else {
      name.append(Kanji.file(Square.file(to))).append(Kanji.number(Square.rank(to)));
    }
    return name.append(Kanji.piece(MoveAmbiguity.mover(before, move)));
  }

  /** Tells a piece from its rivals by its motion, else by the side it comes from, else by both. */
  private static String disambiguation(Position before, int move, List<Integer> rivals) {
    Side mover = before.sideToMove();
    int from = Move.from(move);
    int to = Move.to(move);
    String motion = motion(mover, from, to);
    if (rivals.stream().noneMatch(rival -> motion(mover, rival, to).equals(motion))) {
      return motion;
    }
    PieceType type = MoveAmbiguity.mover(before, move);
    if (type == PieceType.DRAGON || type == PieceType.HORSE) {
      return sideWord(mover, from, rivals.get(0));
    }
    String sideWord = sideWord(mover, from, to);
    boolean shared = rivals.stream().anyMatch(rival -> sideWord(mover, rival, to).equals(sideWord));
    return shared && Square.file(from) != Square.file(to) ? sideWord + motion : sideWord;
  }

  static String motion(Side mover, int from, int to) {
    int advance = Square.rankFor(mover, from) - Square.rankFor(mover, to);
    return advance > 0 ? "上" : advance < 0 ? "引" : "寄";
  }

  /** Says on which side of another square a square lies, as the mover sees them. */
  static String sideWord(Side mover, int square, int other) {
    int leftward = (Square.file(square) - Square.file(other)) * (mover == Side.SENTE ? 1 : -1);
    return leftward > 0 ? "左" : leftward < 0 ? "右" : "直";
  }
}

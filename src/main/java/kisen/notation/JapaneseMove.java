package kisen.notation;

import java.util.List;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.shogi.Square;
import org.jspecify.annotations.Nullable;

/**
 * What a KIF, KI2 or JKF record says of a move, before it is matched against a position.
 *
 * @param side the mover, or null if it is not given
 * @param to the destination, or {@link Square#NONE} for that of the previous move
 * @param type the piece before the move
 * @param from the origin, or {@link Square#NONE} if it is not given
 * @param words any of 左右直上寄引, which tell like pieces apart, or 打
 */
public record JapaneseMove(
    @Nullable Side side, int to, PieceType type, int from, String words, boolean promotes) {

  /**
   * Returns the move that fits, legal or not, or {@link Move#NONE}. A word that was not needed is
   * let pass, since people and programs differ on when one is.
   *
   * @throws InvalidPositionException if several legal moves fit
   */
  public int find(Position before, int previousMove) {
    Side mover = before.sideToMove();
    int target = to == Square.NONE && previousMove != Move.NONE ? Move.to(previousMove) : to;
    if (target == Square.NONE) {
      return Move.NONE;
    }
    if (from != Square.NONE) {
      Piece piece = before.pieceAt(from);
      return piece != null && piece.type() == type ? Move.of(from, target, promotes) : Move.NONE;
    }
    List<Integer> origins = before.squaresReaching(type, target);
    if (words.equals("打") || (origins.isEmpty() && words.isEmpty())) {
      return !promotes && PieceType.IN_HAND.contains(type) ? Move.drop(type, target) : Move.NONE;
    }
    if (!words.isEmpty()) {
      origins.removeIf(origin -> !fitsWords(mover, origin, target));
    }
    if (origins.size() > 1) {
      keepTheOneMeant(before, origins, target);
    }
    return origins.isEmpty() ? Move.NONE : Move.of(origins.get(0), target, promotes);
  }

  public JapaneseMove asDrop() {
    return new JapaneseMove(side, to, type, Square.NONE, "打", promotes);
  }

  /** A piece on the destination's own file may be the left or the right one of two. */
  private boolean fitsWords(Side mover, int origin, int target) {
    String motion = JapaneseNames.motion(mover, origin, target);
    String sideWord = JapaneseNames.sideWord(mover, origin, target);
    boolean sameFile = sideWord.equals("直");
    for (int i = 0; i < words.length(); i++) {
      char word = words.charAt(i);
      boolean fits =
          switch (word) {
            case '左', '右' -> sameFile || word == sideWord.charAt(0);
            case '直' -> sameFile && motion.equals("上");
            default -> word == motion.charAt(0);
          };
      if (!fits) {
        return false;
      }
    }
    return true;
  }

  private void keepTheOneMeant(Position before, List<Integer> origins, int target) {
    if (words.contains("左") || words.contains("右")) {
      origins.removeIf(origin -> Square.file(origin) == Square.file(target));
    }
    origins.removeIf(origin -> !before.isLegal(Move.of(origin, target, promotes)));
    if (origins.size() > 1) {
      List<String> names =
          origins.stream()
              .map(origin -> Move.of(origin, target, promotes))
              .map(move -> JapaneseNames.ki2(before, move, Move.NONE))
              .toList();
      throw new InvalidPositionException("the move may be " + String.join(" or ", names));
    }
  }

  /** Returns a name such as ７六歩(77), for messages. */
  @Override
  public String toString() {
    return (to == Square.NONE ? "同" : Kanji.file(Square.file(to)) + Kanji.number(Square.rank(to)))
        + Kanji.piece(type)
        + words
        + (promotes ? "成" : "")
        + (from == Square.NONE ? "" : "(" + WesternNames.digits(from) + ")");
  }
}

package kisen.notation;

import java.util.List;
import kisen.shogi.PieceType;
import org.jspecify.annotations.Nullable;

/** The characters that Japanese records use for pieces and numbers, to write and to read. */
public final class Kanji {
  /** Both are in the order of {@link PieceType}. */
  private static final List<String> PIECES =
      List.of("歩", "香", "桂", "銀", "角", "飛", "金", "玉", "と", "成香", "成桂", "成銀", "馬", "龍");

  private static final String DIAGRAM_PIECES = "歩香桂銀角飛金玉と杏圭全馬龍";
  private static final String FILES = "１２３４５６７８９";
  private static final List<String> NUMBERS =
      List.of("一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七 十八".split(" "));

  private static final PieceType[] TYPES = PieceType.values();

  private Kanji() {}

  /** Returns a piece's name in a move or a hand, such as 歩 or 成香. */
  public static String piece(PieceType type) {
    return PIECES.get(type.ordinal());
  }

  /** Returns a piece's one character in a board diagram, such as 歩 or 杏. */
  public static char diagramPiece(PieceType type) {
    return DIAGRAM_PIECES.charAt(type.ordinal());
  }

  /** Reads either name of a piece, or the variants 王 and 竜. Gives null for anything else. */
  public static @Nullable PieceType parsePiece(String name) {
    if (name.length() == 1) {
      return parsePiece(name.charAt(0));
    }
    int index = PIECES.indexOf(name);
    return index < 0 ? null : TYPES[index];
  }

  static @Nullable PieceType parsePiece(char name) {
    int index = DIAGRAM_PIECES.indexOf(name == '王' ? '玉' : name == '竜' ? '龍' : name);
    return index < 0 ? null : TYPES[index];
  }

  /** Returns the full-width digit of a file from 1 to 9. */
  public static char file(int file) {
    return FILES.charAt(file - 1);
  }

  /** Returns the numeral of a rank or of a count in hand, from 1 to 18. */
  public static String number(int number) {
    return NUMBERS.get(number - 1);
  }

  /** Reads a numeral from 一 to 九. Gives 0 for anything else. */
  static int parseDigit(char numeral) {
    return switch (numeral) {
      case '一' -> 1;
      case '二' -> 2;
      case '三' -> 3;
      case '四' -> 4;
      case '五' -> 5;
      case '六' -> 6;
      case '七' -> 7;
      case '八' -> 8;
      case '九' -> 9;
      default -> 0;
    };
  }

  /** Reads a numeral from 一 to 十八. Gives 0 for anything else. */
  public static int parseNumber(String numeral) {
    return NUMBERS.indexOf(numeral) + 1;
  }
}

package kisen.book;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Tells what words in KIF or KI2 are, where they are no whole move. */
final class KifWords {
  private static final String MARK = "[▲△☗☖]?";

  private static final Pattern STANDARD_ENDING =
      Pattern.compile("まで|" + MARK + "(?:投了|中断|千日手|持将棋|切れ負け|時間切れ|反則|入玉|不戦|詰み|不詰|トライ|封じ手)");

  /** Words of other endings that have a numeral or a piece in them. */
  private static final Pattern TERM =
      Pattern.compile("二歩(?![打成])|打ち?歩|入玉|同一|一時|[\\d一二三四五六七八九十百]++[手点分秒回]");

  /** Any one part of a move, in case the rest is damaged; or garbled text. */
  private static final Pattern LIKE_A_MOVE =
      Pattern.compile(
          String.join(
              "|",
              "^[▲△☗☖▼▽ ]*+(?:[\\d同]|\\S?[一二三四五六七八九]|$)",
              "\\d[一二三四五六七八九a-i]\\S",
              "[歩香桂銀金角飛玉馬龍竜][打成]?(?:\\s|$)",
              "\\(\\d\\d\\)",
              "[-x*]\\d\\d",
              "\ufffd"));

  /** A letter with no space before it, a word for promotion, or more before the origin. */
  private static final Pattern REST_OF_MOVE =
      Pattern.compile("[\\p{L}\ufffd]|\\s*+(?:な[りる]|ナ[リル]|成|\\S+\\(\\d\\d\\))");

  private static final Pattern NEXT_MOVE =
      Pattern.compile("[\\d\\s]*?" + MARK + "(?:\\d[一二三四五六七八九]|同)");

  private KifWords() {}

  /** The main line stops at these even if moves follow. */
  static boolean isStandardEnding(String text) {
    return STANDARD_ENDING.matcher(text).lookingAt();
  }

  /** Tells whether a standard ending is one after which the game may be taken up again. */
  static boolean isAdjournment(String ending) {
    return !ending.startsWith("まで") && (ending.contains("中断") || ending.contains("封じ手"));
  }

  static boolean isLikeAMove(String text) {
    return LIKE_A_MOVE.matcher(TERM.matcher(text).replaceAll("終局")).find();
  }

  /**
   * Tells whether a move would be misread if the text right after it were passed over.
   *
   * @param numbered whether the line has a number, and so should hold one move
   */
  static boolean spoilsMove(String after, boolean numbered) {
    String text = Normalizer.normalize(after, Normalizer.Form.NFKC);
    if (NEXT_MOVE.matcher(text).lookingAt()) {
      return numbered;
    }
    return (REST_OF_MOVE.matcher(text).lookingAt() && !isStandardEnding(text))
        || (!numbered && text.startsWith("+"));
  }
}

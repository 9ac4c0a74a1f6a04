package kisen.shogi;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The start positions that have a name. Gote gives the odds and then moves first.
 *
 * <p>The three-piece handicap is left out, since programs disagree on which lance it removes.
 */
public enum Handicap {
  EVEN("平手", "lnsgkgsnl/1r5b1"),
  LANCE("香落ち", "lnsgkgsn1/1r5b1"),
  RIGHT_LANCE("右香落ち", "1nsgkgsnl/1r5b1"),
  BISHOP("角落ち", "lnsgkgsnl/1r7"),
  ROOK("飛車落ち", "lnsgkgsnl/7b1"),
  ROOK_AND_LANCE("飛香落ち", "lnsgkgsn1/7b1"),
  TWO_PIECES("二枚落ち", "lnsgkgsnl/9"),
  FOUR_PIECES("四枚落ち", "1nsgkgsn1/9"),
  FIVE_PIECES("五枚落ち", "2sgkgsn1/9"),
  LEFT_FIVE_PIECES("左五枚落ち", "1nsgkgs2/9"),
  SIX_PIECES("六枚落ち", "2sgkgs2/9"),
  SEVEN_PIECES("七枚落ち", "3gkgs2/9"),
  EIGHT_PIECES("八枚落ち", "3gkg3/9"),
  TEN_PIECES("十枚落ち", "4k4/9");

  private final String japaneseName;
  private final String farRanks;

  Handicap(String japaneseName, String farRanks) {
    this.japaneseName = japaneseName;
    this.farRanks = farRanks;
  }

  /** Returns the name that follows 手合割 in a KIF record. */
  public String japaneseName() {
    return japaneseName;
  }

  /** Returns a name such as {@code two-pieces}. */
  public String englishName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Finds one by either name, also as 2枚落ち, 二枚落, 飛落ち, 2-piece or Two Pieces. */
  public static Optional<Handicap> named(String name) {
    String wanted = simplified(name);
    return Arrays.stream(values())
        .filter(
            each ->
                wanted.equals(simplified(each.japaneseName))
                    || wanted.equals(simplified(each.englishName())))
        .findFirst();
  }

  private static String simplified(String name) {
    String text = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    for (String number :
        List.of(
            "2 two 二", "4 four 四", "5 five 五", "6 six 六", "7 seven 七", "8 eight 八", "10 ten 十")) {
      String[] forms = number.split(" ");
      text = text.replace(forms[1], forms[0]).replace(forms[2], forms[0]);
    }
    return text.replaceAll("[-_ 車]|\\band\\b|[sち]$", "");
  }

  public String sfen() {
    return farRanks
        + "/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL "
        + (this == EVEN ? "b - 1" : "w - 1");
  }
}

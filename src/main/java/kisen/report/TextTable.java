package kisen.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Lines up cells in columns. Numbers go to the right, and words to the left. */
public final class TextTable {
  static final int NO_NAMES = -1;

  private final IntPredicate hasWords;
  private final int[] widths;
  private final String gap;
  private final List<List<String>> rows = new ArrayList<>();

  /** Takes the one column of words, and each column's least width. A column grows to fit. */
  TextTable(int nameColumn, int... widths) {
    this(column -> column == nameColumn, widths, " ");
  }

  private TextTable(IntPredicate hasWords, int[] widths, String gap) {
    this.hasWords = hasWords;
    this.widths = widths;
    this.gap = gap;
  }

  /** Takes a letter for each column: l for words, and r for numbers. */
  public static TextTable aligned(String columns) {
    return new TextTable(column -> columns.charAt(column) == 'l', new int[columns.length()], "  ");
  }

  public void add(List<String> cells) {
    rows.add(cells);
    for (int i = 0; i < cells.size(); i++) {
      widths[i] = Math.max(widths[i], width(cells.get(i)));
    }
  }

  public List<String> lines() {
    var lines = new ArrayList<String>();
    for (List<String> cells : rows) {
      var line = new StringBuilder(128);
      for (int i = 0; i < cells.size(); i++) {
        String padding = " ".repeat(widths[i] - width(cells.get(i)));
        line.append(i == 0 ? "" : gap);
        line.append(hasWords.test(i) ? cells.get(i) + padding : padding + cells.get(i));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }

  /** Returns the columns that a text takes. Kanji, kana and full-width forms take two each. */
  private static int width(String text) {
    int width = text.length();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xF900 && c <= 0xFF60)) {
        width++;
      }
    }
    return width;
  }
}

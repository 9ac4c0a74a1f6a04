package kisen.report;

import java.util.ArrayList;
import java.util.List;

/** Lines up cells in columns. Numbers go to the right, and the one column of names to the left. */
final class TextTable {
  static final int NO_NAMES = -1;

  private final int nameColumn;
  private final int[] widths;
  private final List<List<String>> rows = new ArrayList<>();

  /** Takes each column's least width. A column grows to fit its cells. */
  TextTable(int nameColumn, int... widths) {
    this.nameColumn = nameColumn;
    this.widths = widths;
  }

  void add(List<String> cells) {
    rows.add(cells);
    for (int i = 0; i < cells.size(); i++) {
      widths[i] = Math.max(widths[i], width(cells.get(i)));
    }
  }

  List<String> lines() {
    var lines = new ArrayList<String>();
    for (List<String> cells : rows) {
      var line = new StringBuilder(128);
      for (int i = 0; i < cells.size(); i++) {
        String padding = " ".repeat(widths[i] - width(cells.get(i)));
        line.append(i == 0 ? "" : " ");
        line.append(i == nameColumn ? cells.get(i) : padding);
        line.append(i == nameColumn ? padding : cells.get(i));
      }
      lines.add(line.toString());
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

package kisen.cli;

import java.util.ArrayDeque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Estimates a pattern's size before RE2/J compiles it, which spells out each counted repeat. */
final class PatternSize {
  /** A repeat, a quotation, an escape, a class of characters, or else one character. */
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "\\{(?:\\d+,)?(?<count>\\d+),?}",
              "\\\\Q.*?(?:\\\\E|$)",
              "\\\\[xpP]\\{[^}]*}",
              "\\\\.",
              "\\[\\^?]?(?:\\[:\\^?\\w+:]|\\\\.|[^]])*+]",
              "."),
          Pattern.DOTALL);

  private PatternSize() {}

  /** A repeat multiplies only the group or character before it. The syntax is not checked. */
  static double of(String pattern) {
    var groupStarts = new ArrayDeque<Double>();
    double size = 0;
    double lastStart = 0;
    for (Matcher token = TOKEN.matcher(pattern); token.find(); ) {
      String count = token.group("count");
      if (count != null) {
        size = lastStart + (size - lastStart) * Math.max(1, Double.parseDouble(count));
      } else if (token.group().equals("(")) {
        groupStarts.push(size);
      } else {
        lastStart = token.group().equals(")") && !groupStarts.isEmpty() ? groupStarts.pop() : size;
        size += token.group().startsWith("\\Q") ? token.group().length() : 1;
      }
    }
    return size;
  }
}

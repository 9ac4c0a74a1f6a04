package kisen.text;

import java.util.HexFormat;

/** Escapes the characters that would let foreign text break a line or steer a terminal. */
public final class Printable {
  private static final int EXCERPT_LENGTH = 200;
  private static final String GAP = " ... ";

  private Printable() {}

  /** Returns the text as one line, with each control character as a Java-style escape. */
  public static String line(String text) {
    return escape(text, Character.MAX_VALUE);
  }

  /** Like {@link #line}, but escapes everything outside ASCII too. */
  public static String ascii(String text) {
    return escape(text, '~');
  }

  /** Like {@link #line}, for a program's output, which may be indented by tabs and end in a CR. */
  public static String output(String text) {
    return line(text.stripTrailing().replace("\t", "    "));
  }

  /** Like {@link #line}, but cut to a length that suits a message. */
  public static String excerpt(String text) {
    return line(text.length() > EXCERPT_LENGTH ? start(text, EXCERPT_LENGTH) + "..." : text);
  }

  /** Returns the text, or if it is longer than this, as much of both its ends as fits. */
  public static String bothEnds(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    String start = start(text, (length - GAP.length()) / 2) + GAP;
    int from = text.length() - (length - start.length());
    return start + text.substring(isWithinCharacter(text, from) ? from + 1 : from);
  }

  private static String start(String text, int length) {
    return text.substring(0, isWithinCharacter(text, length) ? length - 1 : length);
  }

  /** Half of a character such as an emoji cannot be encoded, and some readers of JSON refuse it. */
  private static boolean isWithinCharacter(String text, int index) {
    return Character.isLowSurrogate(text.charAt(index));
  }

  private static String escape(String text, char highest) {
    int clean = 0;
    while (clean < text.length() && isSafe(text.charAt(clean), highest)) {
      clean++;
    }
    if (clean == text.length()) {
      return text;
    }
    var escaped = new StringBuilder().append(text, 0, clean);
    for (int i = clean; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isSafe(c, highest)) {
        escaped.append(c);
      } else {
        escaped.append("\\u").append(HexFormat.of().toHexDigits(c));
      }
    }
    return escaped.toString();
  }

  private static boolean isSafe(char c, char highest) {
    if (c <= '~') {
      return c >= ' ';
    }
    return c <= highest
        && switch (Character.getType(c)) {
          case Character.CONTROL,
              Character.FORMAT,
              Character.LINE_SEPARATOR,
              Character.PARAGRAPH_SEPARATOR ->
              false;
          default -> true;
        };
  }
}

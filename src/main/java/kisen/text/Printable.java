package kisen.text;

import java.util.HexFormat;

/** Escapes the characters that would let foreign text break a line or steer a terminal. */
public final class Printable {
  private static final int EXCERPT_LENGTH = 200;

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
    return line(text.length() > EXCERPT_LENGTH ? text.substring(0, EXCERPT_LENGTH) + "..." : text);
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

package kisen.book;

import static java.nio.charset.StandardCharsets.UTF_8;

import kisen.text.Printable;

/**
 * Walks over the words of a line, up to any remark. It makes no strings, since they would take a
 * third of the time that a big book needs.
 */
final class WordCursor {
  private final byte[] text;
  private int start;
  private int end;

  /** Starts at the first word of some UTF-8 text. */
  WordCursor(byte[] text) {
    this.text = text;
    advance();
  }

  /** Tells whether a line has more than white space and a remark. */
  static boolean hasWord(byte[] line) {
    return startsWord(line, skipSpace(line, 0));
  }

  void advance() {
    start = skipSpace(text, end);
    end = startsWord(text, start) ? endOfWord(text, start) : start;
  }

  private static int skipSpace(byte[] text, int from) {
    int i = from;
    while (i < text.length && isSpace(text[i])) {
      i++;
    }
    return i;
  }

  private static boolean startsWord(byte[] text, int at) {
    return at < text.length
        && text[at] != ';'
        && text[at] != '#'
        && !(text[at] == '/' && at + 1 < text.length && text[at + 1] == '/');
  }

  private static int endOfWord(byte[] text, int from) {
    for (int i = from; i < text.length; i++) {
      byte c = text[i];
      if (c == ';' || (c <= '#' && (c == '#' || isSpace(c)))) {
        return i;
      }
    }
    return text.length;
  }

  private static boolean isSpace(byte c) {
    return c == ' ' || c == '\t';
  }

  /** Tells whether the line has ended, or a remark that starts with ;, # or // has begun. */
  boolean isDone() {
    return start == end;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  boolean is(String ascii) {
    return end - start == ascii.length() && startsWith(ascii);
  }

  boolean startsWith(String ascii) {
    for (int i = 0; i < ascii.length(); i++) {
      if (start + i == end || text[start + i] != ascii.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Moves past the word if it is the given one, and tells whether it was. */
  boolean accept(String ascii) {
    if (!is(ascii)) {
      return false;
    }
    advance();
    return true;
  }

  boolean isNumber() {
    for (int i = start; i < end; i++) {
      if (text[i] < '0' || text[i] > '9') {
        return false;
      }
    }
    return !isDone();
  }

  /** Returns the offset of a character's last place in the word, or -1. */
  int lastIndexOf(char c) {
    int i = end - 1;
    while (i >= start && text[i] != c) {
      i--;
    }
    return i >= start ? i : -1;
  }

  /** Moves past the next semicolon, and tells whether there was one. */
  boolean skipOpcode() {
    for (int i = end; i < text.length; i++) {
      if (text[i] == ';') {
        end = i + 1;
        advance();
        return true;
      }
    }
    return false;
  }

  /** Returns the word as a message shows it. */
  String quoted() {
    String word = new String(text, start, end - start, UTF_8);
    return isDone() ? "nothing" : '"' + Printable.excerpt(word) + '"';
  }
}

package kisen.usi;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.charset.Charset;
import kisen.shogi.Move;

/** Walks the words of one line of bytes, without copying them. */
final class ByteWords {
  static final long NOT_A_NUMBER = Long.MIN_VALUE;

  private static final int MAX_DIGITS = 18;
  private static final int KEY_BASE = 131;

  private byte[] bytes = new byte[0];
  private int start;
  private int end;
  private int limit;
  private long key;

  static byte[] ascii(String word) {
    return word.getBytes(US_ASCII);
  }

  static boolean matches(byte[] bytes, int offset, byte[] word) {
    for (int i = 0; i < word.length; i++) {
      if (bytes[offset + i] != word[i]) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the number that stands for a word, so that comparing words is one step. ASCII words of
   * up to nine letters all get different ones.
   */
  static long key(String word) {
    var words = new ByteWords();
    words.reset(ascii(word), 0, word.length());
    words.next();
    return words.key;
  }

  /** Starts before the first word of a line. */
  void reset(byte[] line, int from, int to) {
    bytes = line;
    start = from;
    end = from;
    limit = to;
  }

  /** Moves to the next word. Past the last one, the word is empty. */
  boolean next() {
    byte[] line = bytes;
    int stop = limit;
    int at = end;
    while (at < stop && (line[at] & 0xff) <= ' ') {
      at++;
    }
    start = at;
    long folded = 0;
    for (int letter; at < stop && (letter = line[at] & 0xff) > ' '; at++) {
      folded = folded * KEY_BASE + letter;
    }
    key = folded;
    end = at;
    return start < at;
  }

  /** Makes {@link #next} come to the current word again. */
  void back() {
    end = start;
  }

  boolean is(long wordKey) {
    return key == wordKey;
  }

  /** Returns the word's first byte, or 0 if it is empty. */
  byte initial() {
    return start < end ? bytes[start] : 0;
  }

  /** Reads the word as a signed number, dropping any fraction, or gives {@link #NOT_A_NUMBER}. */
  long number() {
    boolean negative = initial() == '-';
    int first = negative || initial() == '+' ? start + 1 : start;
    long number = 0;
    int at = first;
    for (; at < end && bytes[at] != '.'; at++) {
      int digit = bytes[at] - '0';
      if (digit < 0 || digit > 9) {
        return NOT_A_NUMBER;
      }
      number = 10 * number + digit;
    }
    if (at == first || at - first > MAX_DIGITS) {
      return NOT_A_NUMBER;
    }
    return negative ? -number : number;
  }

  int move() {
    return Move.parse(bytes, start, end);
  }

  /** Decodes the line from the current word on. */
  String rest(Charset charset) {
    return new String(bytes, start, limit - start, charset);
  }
}

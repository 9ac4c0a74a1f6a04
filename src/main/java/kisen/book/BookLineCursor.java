package kisen.book;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Arrays;

/** Walks over the lines of UTF-8 text that are neither blank nor comments. */
final class BookLineCursor {
  private final byte[] text;
  private final int limit;
  private int start;
  private int next;
  private int number;
  private byte[] line = {};

  BookLineCursor(byte[] text, int limit) {
    this.text = text;
    this.limit = limit;
  }

  /** Moves to the next such line, and tells whether there is one. LF, CRLF and CR end a line. */
  boolean advance() {
    while (next < limit) {
      read();
      if (WordCursor.hasWord(line)) {
        return true;
      }
    }
    return false;
  }

  private void read() {
    start = next;
    int end = skipAscii(text, start, limit);
    boolean ascii = true;
    while (end < limit && text[end] != '\n' && text[end] != '\r') {
      ascii &= text[end] >= 0;
      end = skipAscii(text, end + 1, limit);
    }
    next = end + 1 < limit && text[end] == '\r' && text[end + 1] == '\n' ? end + 2 : end + 1;
    number++;
    line =
        ascii
            ? Arrays.copyOfRange(text, start, end)
            : normalized(new String(text, start, end - start, UTF_8));
  }

  /** Finds the next byte that may end a line or, being negative, is not ASCII. */
  static int skipAscii(byte[] text, int from, int limit) {
    int i = from;
    while (i < limit && text[i] > '\r') {
      i++;
    }
    return i;
  }

  /**
   * Turns the wide letters and spaces of Japanese input into ASCII, and drops the byte order
   * offsets that joining files leaves between lines.
   */
  static byte[] normalized(String line) {
    return Normalizer.normalize(line, Normalizer.Form.NFKC).replace("\ufeff", "").getBytes(UTF_8);
  }

  byte[] line() {
    return line;
  }

  /** Returns the offset of the line in the text. */
  int start() {
    return start;
  }

  /** Returns the number of lines read so far, of every kind. */
  int number() {
    return number;
  }
}

package kisen.book;

import java.io.IOException;
import java.util.Arrays;
import kisen.shogi.InvalidPositionException;

/**
 * Walks over the lines of a record, and decodes only those that are asked for: most of a game is
 * comments, or lies past the cut. LF, CRLF and CR end a line.
 */
final class RecordLineCursor {
  /** A PGN may have a whole game on one line, comments and all. */
  private static final int MAX_LINE_LENGTH = 4_000_000;

  private static final int MAX_BYTES_A_CHARACTER = 4;

  private final RecordText source;
  private byte[] buffer = new byte[8192];
  private int filled;
  private int start;
  private int end = -1;
  private long number;

  RecordLineCursor(RecordText source) {
    this.source = source;
  }

  /** Moves to the next line, and tells whether there is one. */
  boolean advance() throws IOException {
    boolean afterCr = end >= 0 && end < filled && buffer[end] == '\r';
    start = Math.min(end + 1, filled);
    end = start;
    if (afterCr && hasByte() && buffer[end] == '\n') {
      start = ++end;
    }
    if (!hasByte()) {
      return false;
    }
    number++;
    do {
      end = lineEnd(buffer, end, filled);
    } while (end == filled && hasByte());
    while (start < end && buffer[start] == ' ') {
      start++;
    }
    return true;
  }

  private static int lineEnd(byte[] text, int from, int limit) {
    int i = from;
    while (i < limit && ((text[i] & 0xff) > '\r' || (text[i] != '\n' && text[i] != '\r'))) {
      i++;
    }
    return i;
  }

  /** Makes sure that the buffer has a byte at the line's end, unless the file has none. */
  private boolean hasByte() throws IOException {
    if (end < filled) {
      return true;
    }
    System.arraycopy(buffer, start, buffer, 0, filled - start);
    filled -= start;
    end = filled;
    start = 0;
    if (filled == buffer.length) {
      requireLength(filled / MAX_BYTES_A_CHARACTER);
      buffer = Arrays.copyOf(buffer, 2 * filled);
    }
    filled += Math.max(0, source.bytes().read(buffer, filled, buffer.length - filled));
    return end < filled;
  }

  private static void requireLength(int characters) {
    if (characters > MAX_LINE_LENGTH) {
      throw new InvalidPositionException("it is longer than " + MAX_LINE_LENGTH + " characters");
    }
  }

  /** Returns the number of bytes in the line, without the spaces before it. */
  int length() {
    return end - start;
  }

  /** Returns a byte of the line, or 0 past its end. */
  byte byteAt(int index) {
    return index < length() ? buffer[start + index] : 0;
  }

  /**
   * Returns the number of bytes through the first closing bracket if only another bracket follows,
   * as a KIF move's time follows its origin, and else of all.
   */
  int lengthThroughBracket() {
    int close = start;
    while (close < end && buffer[close] != ')') {
      close++;
    }
    int next = close + 1;
    while (next < end && buffer[next] == ' ') {
      next++;
    }
    return next < end && buffer[next] == '(' ? close + 1 - start : length();
  }

  /** Decodes so many bytes, and drops outer white space and the marks that joining files leaves. */
  String text(int bytes) {
    String line = new String(buffer, start, bytes, source.charset());
    requireLength(line.length());
    return (line.indexOf('\ufeff') < 0 ? line : line.replace("\ufeff", "")).strip();
  }

  long number() {
    return number;
  }
}

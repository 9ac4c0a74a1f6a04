package kisen.usi;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Splits an engine's output into lines where they lie in the buffer, so that a line costs nothing
 * until someone decodes it. It belongs to one thread at a time.
 */
final class LineReader {
  /** What a line has beyond this many bytes is dropped, so an endless line takes no memory. */
  static final int MAX_LINE_BYTES = 1 << 16;

  /** So much old output stays in the buffer, for {@link #lastLines}. */
  private static final int HISTORY_BYTES = 2048;

  private static final int ERROR_HISTORY_BYTES = 8192;

  private static final int MIN_READ_BYTES = 4096;

  private final InputStream in;
  private final Charset charset;

  private final @Nullable TrafficListener traffic;
  private final TrafficListener.Pipe pipe;

  private byte[] buffer = new byte[4 * MIN_READ_BYTES];

  /** The current line, without the white space around it. */
  private int lineStart;

  private int lineEnd;

  /** Where the next line starts, how far it is known to have no end, and where the data ends. */
  private int next;

  private int scanned;
  private int end;

  LineReader(
      InputStream in,
      Charset charset,
      @Nullable TrafficListener traffic,
      TrafficListener.Pipe pipe) {
    this.in = in;
    this.traffic = traffic;
    this.pipe = pipe;
    this.charset = charset;
  }

  /** Moves to the next line, waiting for it if need be. */
  void nextLine() throws IOException {
    while (!nextBufferedLine()) {
      fill();
    }
  }

  /** Reads to the end, so that the pipe never fills and blocks the engine. */
  void drain() {
    try {
      while (true) {
        nextLine();
      }
    } catch (IOException e) {
      // The engine is gone, and its last lines are in the buffer.
    }
  }

  /** Moves to the next line if all of it is in the buffer. */
  boolean nextBufferedLine() {
    byte[] bytes = buffer;
    int limit = end;
    int newline = scanned;
    while (newline < limit && bytes[newline] != '\n') {
      newline++;
    }
    if (newline == limit) {
      scanned = limit;
      return false;
    }
    lineStart = next;
    lineEnd = newline;
    while (lineEnd > lineStart && isSpace(bytes[lineEnd - 1])) {
      lineEnd--;
    }
    while (lineStart < lineEnd && isSpace(bytes[lineStart])) {
      lineStart++;
    }
    next = newline + 1;
    scanned = next;

    return true;
  }

  /**
   * Waits for more output, once every buffered line is consumed. If the buffer {@link
   * #isNearlyFull}, its contents move.
   */
  void fill() throws IOException {
    end = Math.min(end, next + MAX_LINE_BYTES);
    if (isNearlyFull()) {
      int history = pipe == TrafficListener.Pipe.STDERR ? ERROR_HISTORY_BYTES : HISTORY_BYTES;
      int dropped = Math.max(0, next - history);
      byte[] old = buffer;
      end -= dropped;
      next -= dropped;
      buffer = old.length - end < MIN_READ_BYTES ? new byte[2 * old.length] : old;
      System.arraycopy(old, dropped, buffer, 0, end);
    }
    scanned = end;
    int read = in.read(buffer, end, arrived(buffer.length - end));
    if (read < 0) {
      throw new EOFException();
    }
    if (traffic != null) {
      traffic.saw(pipe, buffer, end, end + read);
    }
    end += read;
  }

  /**
   * Waits for output, and returns how many bytes of it to ask for. Asked for more than it holds, a
   * process's buffered stream spends two more system calls on finding that no more has come.
   */
  private int arrived(int room) throws IOException {
    if (!in.markSupported()) {
      return room;
    }
    in.mark(room);
    long held = in.skip(room);
    in.reset();
    return (int) Math.max(1, held);
  }

  boolean isNearlyFull() {
    return buffer.length - end < MIN_READ_BYTES;
  }

  /** Tells whether {@link #fill} would return at once. */
  boolean canFill() throws IOException {
    return in.available() > 0;
  }

  /** Tells whether the current line's first word is this one. */
  boolean startsWith(byte[] word) {
    int wordEnd = lineStart + word.length;
    if (wordEnd > lineEnd || (wordEnd < lineEnd && !isSpace(buffer[wordEnd]))) {
      return false;
    }
    return ByteWords.matches(buffer, lineStart, word);
  }

  byte[] buffer() {
    return buffer;
  }

  int lineStart() {
    return lineStart;
  }

  int lineEnd() {
    return lineEnd;
  }

  /** Decodes the current line. A byte that the encoding does not know becomes U+FFFD. */
  String text() {
    return new String(buffer, lineStart, lineEnd - lineStart, charset);
  }

  /**
   * Returns the last lines that were read and are not blank, escaped and cut short. Another thread
   * may ask while the owner is blocked, and at worst gets some text twice.
   */
  List<String> lastLines(int count) {
    byte[] bytes = buffer;
    int until = Math.min(end, bytes.length);
    var lines = new ArrayList<String>();
    for (String line : new String(bytes, 0, until, charset).split("\n")) {
      if (!line.isBlank()) {
        lines.add(Printable.excerpt(line.strip()));
      }
    }
    return lines.subList(Math.max(0, lines.size() - count), lines.size());
  }

  /** Like {@link #lastLines}, with more of them and of each. */
  List<String> last(TextTail tail) {
    return tail.of(buffer, end, charset);
  }

  static boolean isSpace(byte b) {
    return b >= 0 && b <= ' ';
  }
}

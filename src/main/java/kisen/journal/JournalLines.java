package kisen.journal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;

/**
 * Walks the lines of a file as bytes, skipping blank ones. It reads by position, so it can share
 * the channel that holds the journal's lock: on POSIX, closing a second one would release that.
 */
final class JournalLines {
  /** More than the longest game takes, with all the engine output that can be kept. */
  private static final long MAX_LINE_BYTES =
      Math.min(1 << 28, Runtime.getRuntime().maxMemory() / 8);

  private final FileChannel file;
  private final long limit;
  private byte[] buffer = new byte[1 << 16];

  /** The file offset of the buffer's first byte. */
  private long base;

  private int filled;
  private int start;
  private int end = -1;
  private long number;

  /** Reads from an offset up to the file's present end, whatever is appended meanwhile. */
  JournalLines(FileChannel file, long from) throws IOException {
    this.file = file;
    base = from;
    limit = file.size();
  }

  boolean next() throws IOException {
    while (base + end + 1 < limit) {
      start = end + 1;
      end = start;
      number++;
      while (!findEnd() && fill()) {
        // The line goes on past the buffer.
      }
      if (!isBlank()) {
        return true;
      }
    }
    return false;
  }

  int length() {
    return end - start;
  }

  /** Returns the line's number, from 1 at the offset where reading began. */
  long number() {
    return number;
  }

  /** Returns the file offset at which the line starts. */
  long offset() {
    return base + start;
  }

  byte[] copy() {
    return Arrays.copyOfRange(buffer, start, end);
  }

  /** Tells whether the line is JSON of that type, as far as it has to be read to know. */
  boolean hasType(String type) {
    try {
      return JournalEntry.typeOf(buffer, start, length()).equals(type);
    } catch (IOException e) {
      return false;
    }
  }

  private boolean findEnd() {
    byte[] bytes = buffer;
    int at = end;
    while (at < filled && bytes[at] != '\n') {
      at++;
    }
    end = at;
    return at < filled;
  }

  private boolean fill() throws IOException {
    if (length() >= MAX_LINE_BYTES) {
      throw new IOException("line " + number + " is longer than " + (MAX_LINE_BYTES >> 20) + " MB");
    }
    byte[] old = buffer;
    buffer = length() > old.length / 2 ? new byte[2 * old.length] : old;
    System.arraycopy(old, start, buffer, 0, length());
    base += start;
    end -= start;
    start = 0;
    int wanted = (int) Math.min(buffer.length - end, limit - base - end);
    int read = file.read(ByteBuffer.wrap(buffer, end, wanted), base + end);
    filled = end + Math.max(0, read);
    return read > 0;
  }

  private boolean isBlank() {
    int at = start;
    while (at < end && buffer[at] > 0 && buffer[at] <= ' ') {
      at++;
    }
    return at == end;
  }
}

package kisen.export;

import java.io.IOException;

/** Looks for bytes in a file of any size, up to a fixed end, through a small window. */
final class FileSearch {
  static final long NOWHERE = -1;

  private static final int WINDOW_SIZE = 1 << 16;

  private final SharedFile file;
  private final long end;
  private byte[] window = new byte[0];
  private long windowStart;

  FileSearch(SharedFile file, long end) {
    this.file = file;
    this.end = end;
  }

  /** Returns the first place of the bytes between two positions, or {@link #NOWHERE}. */
  long indexOf(byte[] bytes, long from, long to) throws IOException {
    for (long at = from; at <= to - bytes.length; at++) {
      if (byteAt(at) == bytes[0] && isAt(at, bytes)) {
        return at;
      }
    }
    return NOWHERE;
  }

  boolean isAt(long position, byte[] bytes) throws IOException {
    return matchAt(position, bytes) == bytes.length;
  }

  /** Returns how many of the bytes the file has from a position on. */
  int matchAt(long position, byte[] bytes) throws IOException {
    int limit = (int) Math.min(bytes.length, end - position);
    int matched = 0;
    while (matched < limit && byteAt(position + matched) == bytes[matched]) {
      matched++;
    }
    return matched;
  }

  byte byteAt(long position) throws IOException {
    if (position < windowStart || position >= windowStart + window.length) {
      window = file.read(position, WINDOW_SIZE);
      windowStart = position;
      if (window.length == 0) {
        throw new IOException("another program has just cut it short");
      }
    }
    return window[(int) (position - windowStart)];
  }
}

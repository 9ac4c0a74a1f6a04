package kisen.export;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.Arrays;

/**
 * Finds a run's records, in their order, in a file that a kill may have cut short and that others
 * may have added to.
 */
final class RecordFinder {
  private static final int WINDOW_SIZE = 1 << 16;
  private static final long NOWHERE = -1;

  private final SharedFile file;
  private final Renderer.Layout layout;
  private final byte[] separator;

  /** The file's size before this resume added anything. */
  private final long end;

  /** Where the next record is, unless others wrote in between. */
  private long cursor;

  /** Records mostly go missing from some point on, and to search for each would take ages. */
  private boolean lastWasFound = true;

  private boolean anyWasMissing;
  private byte[] window = new byte[0];
  private long windowStart;

  RecordFinder(SharedFile file, Renderer.Layout layout, long start) throws IOException {
    this.file = file;
    this.layout = layout;
    separator = layout.separator().getBytes(US_ASCII);
    end = file.size();
    cursor = start;
  }

  /**
   * Looks for the next record, and returns how many of its first bytes the file holds. The caller
   * appends the rest. A piece that cannot be completed that way is blanked out.
   */
  int find(byte[] record) throws IOException {
    if (record.length == 0) {
      return 0;
    }
    if (matchAt(cursor, separator) == separator.length) {
      cursor += separator.length;
    }
    long at = matchAt(cursor, record) == record.length ? cursor : NOWHERE;
    if (at == NOWHERE && lastWasFound) {
      at = indexOf(record);
    }
    if (at != NOWHERE) {
      cursor = at + record.length;
      lastWasFound = true;
      return record.length;
    }
    int held = lastWasFound ? findPiece(record) : 0;
    if (held < record.length) {
      lastWasFound = false;
      anyWasMissing = true;
    }
    return held;
  }

  private int findPiece(byte[] record) throws IOException {
    // Once something is appended, the file no longer ends where it did.
    for (long at = Math.max(cursor, end - record.length); at < end && !anyWasMissing; at++) {
      if (canStartAt(at) && matchAt(at, record) == end - at) {
        cursor = end;
        return (int) (end - at);
      }
    }
    if (layout.unit() > 1) {
      // Training positions stand alone, so the rest of a game need not follow its first part.
      int held = matchAt(cursor, record) / layout.unit() * layout.unit();
      cursor += held;
      return held == 0 ? 0 : held + find(Arrays.copyOfRange(record, held, record.length));
    }
    long at = layout.idLines() == 0 ? NOWHERE : indexOf(firstLines(record, layout.idLines()));
    if (at != NOWHERE) {
      blank(at, record);
    }
    return 0;
  }

  private boolean canStartAt(long at) throws IOException {
    return layout.unit() > 1 ? at % layout.unit() == 0 : at == cursor || byteAt(at - 1) == '\n';
  }

  /** Overwrites the start of a record with white space, which moves nobody's bytes. */
  private void blank(long at, byte[] record) throws IOException {
    int matched = matchAt(at, record);
    int length = matched;
    // The record that follows may begin with the very bytes that ours would have gone on with.
    byte[] opener = layout.opener().getBytes(US_ASCII);
    for (int i = Math.max(1, matched - opener.length); i < matched; i++) {
      if (matchAt(at + i, opener) == opener.length) {
        length = i;
      }
    }
    byte[] blank = new byte[length];
    for (int i = 0; i < length; i++) {
      blank[i] = (byte) (record[i] == '\n' || i == length - 1 ? '\n' : ' ');
    }
    file.overwrite(at, blank);
    if (at >= separator.length && matchAt(at - separator.length, separator) == separator.length) {
      file.overwrite(at - separator.length, "\n".repeat(separator.length).getBytes(US_ASCII));
    }
    cursor = at + length;
  }

  private static byte[] firstLines(byte[] record, int lines) {
    int length = 0;
    for (int seen = 0; seen < lines; length++) {
      seen += record[length] == '\n' ? 1 : 0;
    }
    return Arrays.copyOf(record, length);
  }

  private long indexOf(byte[] bytes) throws IOException {
    for (long at = cursor; at <= end - bytes.length; at++) {
      if (byteAt(at) == bytes[0] && matchAt(at, bytes) == bytes.length) {
        return at;
      }
    }
    return NOWHERE;
  }

  /** Returns how many of the bytes the file has from a position on. */
  private int matchAt(long position, byte[] bytes) throws IOException {
    int limit = (int) Math.min(bytes.length, end - position);
    int matched = 0;
    while (matched < limit && byteAt(position + matched) == bytes[matched]) {
      matched++;
    }
    return matched;
  }

  private byte byteAt(long position) throws IOException {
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

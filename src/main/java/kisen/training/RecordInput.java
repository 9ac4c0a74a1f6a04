package kisen.training;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Reads little-endian numbers, and never ahead. Each throws {@link EOFException} at the end. */
final class RecordInput {
  private static final int NOTHING = -1;

  private final InputStream in;
  private long offset;
  private int peeked = NOTHING;

  RecordInput(InputStream in) {
    this.in = in;
  }

  /** Returns how many bytes have been taken. */
  long offset() {
    return offset;
  }

  boolean hasMore() throws IOException {
    peeked = peeked == NOTHING ? in.read() : peeked;
    return peeked != NOTHING;
  }

  int u8() throws IOException {
    if (!hasMore()) {
      throw new EOFException();
    }
    int value = peeked;
    peeked = NOTHING;
    offset++;
    return value;
  }

  int u16() throws IOException {
    return u8() | u8() << 8;
  }

  int i16() throws IOException {
    return (short) u16();
  }

  /** Goes byte by byte, since a buffer's bulk read asks what is available. A pipe refuses. */
  void bytes(byte[] into, int count) throws IOException {
    for (int i = 0; i < count; i++) {
      into[i] = (byte) u8();
    }
  }
}

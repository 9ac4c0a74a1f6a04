package kisen.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A growing buffer that records and log lines are written into, with no garbage. Not thread-safe.
 */
public final class Bytes {
  private static final int MAX_NUMBER_LENGTH = 21;

  private byte[] array = new byte[1 << 14];
  private int length;

  /** Returns the buffer itself, which is valid up to {@link #length} and until the next write. */
  public byte[] array() {
    return array;
  }

  public byte[] toArray() {
    return Arrays.copyOf(array, length);
  }

  public int length() {
    return length;
  }

  public void clear() {
    length = 0;
  }

  public Bytes put(char ascii) {
    reserve(1);
    array[length++] = (byte) ascii;
    return this;
  }

  public Bytes put(String text) {
    return put(text.getBytes(UTF_8));
  }

  public Bytes put(byte[] bytes) {
    return put(bytes, 0, bytes.length);
  }

  public Bytes put(byte[] bytes, int start, int end) {
    reserve(end - start);
    System.arraycopy(bytes, start, array, length, end - start);
    length += end - start;
    return this;
  }

  public Bytes number(long value) {
    return value >= 0 && value <= 9 ? put((char) ('0' + value)) : decimal(value, 0);
  }

  /** Writes {@code value} divided by ten to the power of {@code places}, with so many places. */
  public Bytes decimal(long value, int places) {
    reserve(MAX_NUMBER_LENGTH);
    byte[] text = array;
    if (value < 0) {
      text[length++] = '-';
    }
    long rest = value < 0 ? -Math.max(value, -Long.MAX_VALUE) : value;
    int digits = 1;
    for (long power = 10; digits < 19 && (power <= rest || digits <= places); power *= 10) {
      digits++;
    }
    length += places > 0 ? digits + 1 : digits;
    int at = length;
    for (int i = 1; i <= digits; i++) {
      // The quick compiler divides by a constant with a real division, which is far slower.
      long tenth = rest <= Integer.MAX_VALUE ? (rest * 0xCCCCCCCDL) >>> 35 : rest / 10;
      text[--at] = (byte) ('0' + rest - 10 * tenth);
      rest = tenth;
      if (i == places) {
        text[--at] = '.';
      }
    }
    return this;
  }

  /** Writes the lowest {@code count} bytes of a value, lowest first. */
  public Bytes littleEndian(long value, int count) {
    reserve(count);
    for (int i = 0; i < count; i++) {
      array[length + i] = (byte) (value >>> (8 * i));
    }
    length += count;
    return this;
  }

  private void reserve(int count) {
    if (length + count > array.length) {
      grow(count);
    }
  }

  private void grow(int count) {
    array = Arrays.copyOf(array, Math.max(2 * array.length, length + count));
  }
}

package kisen.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.time.Instant;
import kisen.text.Bytes;
import kisen.text.Printable;
import org.apache.commons.lang3.ArrayUtils;

/** Turns the bytes that went through pipes into the log's lines, each with its time and source. */
final class LogLines {
  /** What a line has beyond this many bytes is dropped. */
  private static final int MAX_LINE_BYTES = 1 << 16;

  private static final long NANOS_PER_SECOND = 1_000_000_000;

  private final Bytes text = new Bytes();
  private long epochOffsetNanos;
  private long stampedSecond;
  private byte[] stamp = {};

  /** One pipe of one engine, or kisen itself. */
  static final class Source {
    private final byte[] label;
    private final Charset charset;
    private final boolean needsEscaping;

    /** The start of a line whose end has yet to come. */
    private byte[] unfinished = {};

    Source(String label, Charset charset, boolean needsEscaping) {
      this.label = label.getBytes(UTF_8);
      this.charset = charset;
      this.needsEscaping = needsEscaping;
    }
  }

  /** Returns the lines so far, for the caller to write and clear. */
  Bytes text() {
    return text;
  }

  /** Says which time of day a reading of {@link System#nanoTime} stands for. */
  void setClock(Instant now, long nanos) {
    epochOffsetNanos = now.getEpochSecond() * NANOS_PER_SECOND + now.getNano() - nanos;
  }

  void add(long nanos, Source source, byte[] chunk) {
    byte[] bytes =
        source.unfinished.length == 0 ? chunk : ArrayUtils.addAll(source.unfinished, chunk);
    int start = 0;
    boolean isPlain = true;
    for (int at = 0; at < bytes.length; at++) {
      byte b = bytes[at];
      if (b < ' ' || b > '~') {
        if (b == '\n') {
          putLine(nanos + epochOffsetNanos, source, bytes, start, at, isPlain);
          start = at + 1;
        }
        isPlain = b == '\n';
      }
    }
    source.unfinished =
        ArrayUtils.subarray(bytes, start, Math.min(bytes.length, start + MAX_LINE_BYTES));
  }

  private void putLine(
      long epochNanos, Source source, byte[] bytes, int from, int to, boolean isPlain) {
    long second = epochNanos / NANOS_PER_SECOND;
    if (second != stampedSecond) {
      stampedSecond = second;
      stamp = Instant.ofEpochSecond(second).toString().replace("Z", "").getBytes(UTF_8);
    }
    // A leading 1 keeps the zeros of the microseconds, and then becomes the decimal point.
    int point = text.put(stamp).length();
    text.number(1_000_000 + (epochNanos - second * NANOS_PER_SECOND) / 1000).array()[point] = '.';
    text.put('Z').put(' ').put(source.label);
    if (isPlain || !source.needsEscaping) {
      text.put(bytes, from, to);
    } else {
      text.put(Printable.line(new String(bytes, from, to - from, source.charset).strip()));
    }
    text.put('\n');
  }
}

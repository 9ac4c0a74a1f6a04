package kisen.training;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.training.TrainingRecord.Step;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;
import org.jspecify.annotations.Nullable;

/** Reads training data record by record, and checks each by the rules. Not thread-safe. */
public final class TrainingReader {
  private final TrainingFormat format;
  private final Codec codec;
  private final RecordInput in;
  private final long bytesBefore;
  private long records;
  private long wholeBytes;

  /** Says which record is illegal or torn, and why. */
  public static final class BadRecordException extends IOException {
    private static final long serialVersionUID = 1;

    private BadRecordException(String message, Exception cause) {
      super(message, cause);
    }
  }

  /** The stream should be buffered. It is never read past the last record that is asked for. */
  public TrainingReader(TrainingFormat format, InputStream in) {
    this(format, in, 0);
  }

  /** Reads the part of a file that follows so many records of one size. */
  TrainingReader(TrainingFormat format, InputStream in, long recordsBefore) {
    records = recordsBefore;
    bytesBefore = recordsBefore * format.recordSize();
    this.format = format;
    codec = format.codec();
    this.in = new RecordInput(in);
  }

  /** Returns a stream with a buffer that is quick to read byte by byte. */
  public static InputStream buffered(InputStream in) throws IOException {
    return new UnsynchronizedBufferedInputStream.Builder()
        .setInputStream(in)
        .setBufferSize(1 << 16)
        .get();
  }

  /** Checks the next record, and tells whether there was one. */
  public boolean skip() throws IOException {
    return next() != null;
  }

  /** Returns the next record, or null at the end. */
  @Nullable TrainingRecord next() throws IOException {
    if (!in.hasMore()) {
      return null;
    }
    try {
      TrainingRecord record = codec.read(in);
      check(record);
      records++;
      wholeBytes = in.offset();
      return record;
    } catch (EOFException e) {
      throw bad("is torn: the file ends within it", e);
    } catch (InvalidPositionException e) {
      throw bad("is illegal: " + e.getMessage(), e);
    }
  }

  private static void check(TrainingRecord record) {
    int made = 0;
    for (Step step : record.steps()) {
      if (step.move() != Move.NONE) {
        play(record.start(), step.move());
        made++;
      }
    }
    for (; made > 0; made--) {
      record.start().undo();
    }
  }

  static void play(Position position, int move) {
    if (!position.makeIfLegal(move)) {
      throw new InvalidPositionException(Move.toUsi(move) + " cannot be played in " + position);
    }
  }

  private BadRecordException bad(String what, Exception cause) {
    return new BadRecordException(
        "%s record %s, at byte %s, %s"
            .formatted(format, records + 1, bytesBefore + wholeBytes, what),
        cause);
  }
}

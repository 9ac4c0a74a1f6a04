package kisen.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.function.Consumer;
import kisen.game.GameRecord;
import kisen.game.HashCounter;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Compares a file with the records that it should hold, in their order.
 *
 * <p>While the file goes on as we wrote it, but for zeros or an early end, it is mended in place.
 * Once something else stands there, records are looked up in the rest of the file, by their id or
 * else by their content, and those that it lacks are left for the caller to append. Nothing that
 * others wrote is ever moved.
 */
final class FileRepair {
  private static final byte[] NOTHING = {};
  private static final int SCORE_OFFSET = 32;

  private final SharedFile file;
  private final Renderer.Layout layout;
  private final RecordIds ids;
  private final boolean isPlaceSure;
  private final boolean wasAllOurs;
  private final Consumer<String> warn;

  /** The lines, positions or games in the rest of the file, if it has no ids. */
  private final HashCounter contents = new HashCounter(Long.MAX_VALUE);

  private long cursor;
  private long end;
  private boolean inStep = true;
  private boolean journalLostItsEnd;
  private byte[] firstRecord = NOTHING;

  /**
   * Starts at a position.
   *
   * @param isPlaceSure whether the file is unchanged up to there, so that our next records are
   *     there or nowhere. The same content further on is then another run's.
   * @param wasAllOurs whether nobody else had ever written to the file
   */
  FileRepair(
      SharedFile file,
      Renderer.Layout layout,
      RecordIds ids,
      long start,
      boolean isPlaceSure,
      boolean wasAllOurs,
      Consumer<String> warn)
      throws IOException {
    this.file = file;
    this.layout = layout;
    this.ids = ids;
    this.isPlaceSure = isPlaceSure;
    this.wasAllOurs = wasAllOurs;
    this.warn = warn;
    cursor = start;
    end = file.size();
  }

  boolean knowsFirstRecord() {
    return firstRecord.length > 0;
  }

  void sawRecord(byte[] record) {
    firstRecord = knowsFirstRecord() ? firstRecord : record;
  }

  /**
   * Mends the next record if it is in place, and returns what of it has to be appended.
   *
   * @param isMarked whether the journal says that it was about to be written
   */
  byte[] lackOf(byte[] record, GameRecord game, boolean isMarked) throws IOException {
    if (record.length == 0 || (inStep && cursor >= end)) {
      return record;
    }
    int held = 0;
    if (inStep) {
      byte[] expected =
          ArrayUtils.addAll(file.jointAt(cursor, layout).getBytes(ISO_8859_1), record);
      byte[] there = file.held().read(cursor, (int) Math.min(expected.length, end - cursor));
      int same = agreement(there, expected);
      // An unmarked game is there only if the journal was cut short, or another run played it too.
      journalLostItsEnd |=
          !isMarked
              && wasAllOurs
              && same == there.length
              && agreement(there, firstRecord) < Math.min(same, firstRecord.length);
      if (same == there.length && (isMarked || journalLostItsEnd)) {
        if (!Arrays.equals(there, expected)) {
          file.held().write(cursor, ByteBuffer.wrap(expected, 0, same));
          file.append(expected, same, expected.length);
        }
        cursor += expected.length;
        return NOTHING;
      }
      held = isMarked && layout.unit() > 1 ? same / layout.unit() * layout.unit() : 0;
      file.held().write(cursor, ByteBuffer.wrap(record, 0, held));
      cursor += held;
      leaveStep(same);
    }
    if (layout.hasIds()) {
      return ids.has(game.pairing().number()) ? NOTHING : record;
    }
    return lackOfContents(Arrays.copyOfRange(record, held, record.length), isMarked);
  }

  /** Deals with what follows the last record, and tells whether others have written to the file. */
  boolean finish() throws IOException {
    if (inStep && cursor < end && journalLostItsEnd && !layout.hasIds()) {
      tellOf(file.setAside(cursor, end));
      end = cursor;
      file.truncate(end);
    } else if (inStep && cursor < end) {
      leaveStep(0);
    }
    return cursor < end;
  }

  /** Returns how many of the bytes are as expected, or zeros as a power cut leaves them. */
  static int agreement(byte[] bytes, byte[] expected) {
    int same = 0;
    int limit = Math.min(bytes.length, expected.length);
    while (same < limit && (bytes[same] == expected[same] || bytes[same] == 0)) {
      same++;
    }
    return same;
  }

  private void leaveStep(int ownBytes) throws IOException {
    inStep = false;
    if (layout.hasIds()) {
      remove(ids.scan(new Scanner(file.from(cursor), ISO_8859_1), cursor, ownBytes));
      return;
    }
    dropZerosAtTheEnd();
    if (isPlaceSure) {
      return;
    }
    var rest = new EntryReader(file.from(cursor), layout);
    for (byte[] entry = rest.next(); entry.length > 0; entry = rest.next()) {
      contents.add(key(entry));
    }
  }

  private byte[] lackOfContents(byte[] record, boolean isMarked) throws IOException {
    var lacking = new ByteArrayOutputStream();
    var entries = new EntryReader(new ByteArrayInputStream(record), layout);
    for (byte[] entry = entries.next(); entry.length > 0; entry = entries.next()) {
      if (!isMarked || !contents.remove(key(entry))) {
        lacking.write(entry);
      }
    }
    return lacking.toByteArray();
  }

  /** Junk at the end is cut off. Any other becomes white space, which moves nobody's bytes. */
  private void remove(List<RecordIds.Junk> junk) throws IOException {
    Path aside = null;
    for (RecordIds.Junk piece : junk) {
      aside = piece.isStray() ? file.setAside(piece.from(), piece.to()) : aside;
    }
    byte[] separator = layout.separator().getBytes(ISO_8859_1);
    for (int i = junk.size() - 1; i >= 0; i--) {
      long from = junk.get(i).from();
      from -=
          Arrays.equals(file.readBefore(from, separator.length), separator) ? separator.length : 0;
      if (junk.get(i).to() >= end) {
        end = from;
        file.truncate(end);
      } else {
        String blank = " ".repeat((int) (junk.get(i).to() - from) - 1) + "\n";
        file.held().write(from, ISO_8859_1.encode(blank));
      }
    }
    if (aside != null) {
      tellOf(aside);
    }
  }

  private void tellOf(Path aside) {
    warn.accept("Games that the journal no longer has were moved to " + aside + ".");
  }

  /** An editor may have changed the line ends, and another version may scale a label otherwise. */
  private long key(byte[] entry) {
    long hash = 0;
    for (int i = 0; i < entry.length; i++) {
      boolean counts =
          layout.unit() == 1 ? entry[i] != '\r' : i != SCORE_OFFSET && i != SCORE_OFFSET + 1;
      hash = counts ? GameRecord.mix(hash, entry[i]) : hash;
    }
    return hash;
  }

  private void dropZerosAtTheEnd() throws IOException {
    long data = end;
    for (boolean allZero = true; allZero && data > cursor; ) {
      byte[] chunk = file.readBefore(data, (int) Math.min(1 << 16, data - cursor));
      int length = chunk.length;
      while (length > 0 && chunk[length - 1] == 0) {
        length--;
      }
      data -= chunk.length - length;
      allZero = length == 0 && chunk.length > 0;
    }
    // A record of training data may end in zeros of its own.
    long whole =
        layout.games() == null ? data + Math.floorMod(-data, layout.unit()) : endOfGameAt(data);
    if (whole < end) {
      end = whole;
      file.truncate(end);
    }
  }

  /** Returns where the first game ends that reaches a position, or else where the file does. */
  private long endOfGameAt(long position) throws IOException {
    var rest = new EntryReader(file.from(cursor), layout);
    long at = cursor;
    while (at < position) {
      int length = rest.next().length;
      at = length == 0 ? end : at + length;
    }
    return at;
  }
}

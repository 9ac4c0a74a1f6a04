package kisen.journal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.game.GameRecord;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads a journal, even one that is being written. A torn last line is dropped. */
public final class JournalReader implements AutoCloseable {
  /** The format that this version writes. docs/journal.md describes it. */
  public static final int FORMAT = 2;

  /** A look at the end of the file starts with so much, and grows while it must. */
  private static final int FIRST_WINDOW_BYTES = 1 << 16;

  private final Path path;
  private final FileChannel file;
  private final boolean ownsFile;

  /**
   * What a replay found besides the games.
   *
   * @param end the offset after the last whole line
   * @param hasZeros whether a power cut has left zeros in lines, which are passed over
   * @param markedGames how many games stand before the last checkpoint
   */
  public record Scan(
      long end, boolean isTorn, boolean hasZeros, boolean endsInVerdict, long markedGames) {}

  JournalReader(Path path, FileChannel file, boolean ownsFile) {
    this.path = path;
    this.file = file;
    this.ownsFile = ownsFile;
  }

  public static JournalReader open(Path path) {
    Journal ours = Journal.openAt(path);
    try {
      return ours != null ? ours.reader() : new JournalReader(path, FileChannel.open(path), true);
    } catch (IOException e) {
      throw IoFailures.cannotRead("the journal", path, e);
    }
  }

  /** Tells whether a file is some run's journal. */
  public static boolean isJournal(Path path) {
    if (!Files.isRegularFile(path)) {
      return false;
    }
    try (JournalReader reader = open(path)) {
      var start = ByteBuffer.allocate(1 << 16);
      reader.file.read(start, 0);
      return JournalEntry.typeOf(start.array(), 0, start.position()).equals(JournalEntry.RUN);
    } catch (IOException | BadInputException e) {
      return false;
    }
  }

  public Path path() {
    return path;
  }

  /** Returns the first line, whose {@code format} is this version's or an earlier one. */
  public JsonNode header() {
    try {
      var lines = new JournalLines(file, 0);
      if (!lines.next()) {
        throw new BadInputException(
            "The journal " + path + " is empty: its run never began. Start the run again.");
      }
      JsonNode line =
          lines.hasType(JournalEntry.RUN) ? JsonRecordReader.MAPPER.readTree(lines.copy()) : null;
      if (line == null || line.path("format").asInt() < 1) {
        throw notAJournal();
      }
      if (line.path("format").asInt() > FORMAT) {
        throw new BadInputException(
            "The journal %s has format %s, and this kisen reads up to format %s. Use a newer kisen."
                .formatted(path, line.path("format"), FORMAT));
      }
      return line;
    } catch (JsonProcessingException | CharConversionException e) {
      throw notAJournal();
    } catch (IOException e) {
      throw IoFailures.cannotRead("the journal", path, e);
    }
  }

  /** Binds the first line to a record, with its paths as they are from where the journal is now. */
  public <T extends Record> T bind(JsonNode header, Class<T> type) {
    try {
      return JsonRecordReader.MAPPER
          .readerFor(type)
          .withAttribute(RelativePaths.class, RelativePaths.of(path))
          .readValue(header);
    } catch (IOException e) {
      throw damagedHeader(JsonRecordReader.cause(e));
    }
  }

  /** Returns the last checkpoint, looking from the end, or one that changes nothing. */
  public Checkpoint lastCheckpoint() {
    try {
      for (long window = FIRST_WINDOW_BYTES; ; window *= 8) {
        long from = Math.max(0, file.size() - window);
        Checkpoint last = null;
        for (var lines = new JournalLines(file, from); lines.next(); ) {
          // If it is torn, or damage that the replay will name, the one before it serves.
          if (lines.hasType(JournalEntry.CHECKPOINT)
              && JournalEntry.parse(lines.copy()) instanceof JournalEntry.Noted noted) {
            last = noted.checkpoint();
          }
        }
        if (last != null || from == 0) {
          return last != null ? last : Checkpoint.NONE;
        }
      }
    } catch (IOException e) {
      throw IoFailures.cannotRead("the journal", path, e);
    }
  }

  /** Returns the report that the journal ends with, or null if it has none that is up to date. */
  public @Nullable JsonNode savedReport() {
    try {
      for (long window = FIRST_WINDOW_BYTES; ; window *= 8) {
        long from = Math.max(0, file.size() - window);
        var lines = new JournalLines(file, from);
        // The first line is the header, or only the end of a line.
        lines.next();
        JsonNode report = null;
        boolean hasSeenEnough = from == 0;
        while (lines.next()) {
          if (!lines.hasType(JournalEntry.VERDICT)) {
            hasSeenEnough = true;
            report = reportIn(lines);
          }
        }
        if (hasSeenEnough) {
          return report;
        }
      }
    } catch (IOException e) {
      return null;
    }
  }

  private static @Nullable JsonNode reportIn(JournalLines lines) throws IOException {
    if (!lines.hasType(JournalEntry.CHECKPOINT)) {
      return null;
    }
    JsonNode line = JsonRecordReader.MAPPER.readTree(lines.copy());
    return line.path("at").asLong() == lines.offset() ? line.get("report") : null;
  }

  /** Tells whether a run is writing the journal. */
  public boolean isInUse() {
    if (!ownsFile) {
      return true;
    }
    try (FileLock lock = file.tryLock(Journal.LOCKED_BYTE, 1, true)) {
      return lock == null;
    } catch (IOException | OverlappingFileLockException e) {
      return false;
    }
  }

  /**
   * Passes on each game, in the order that they finished.
   *
   * @param problem says what is wrong with a game that is sound in itself, or gives null
   * @throws BadInputException if a line before the last is damaged, naming it
   */
  public Scan replay(Function<GameRecord, @Nullable String> problem, Consumer<GameRecord> games) {
    return scan(JournalEntry::parse, problem, games);
  }

  /** Is like {@link #replay} but quicker, as a ply may have only its move, and that unchecked. */
  public Scan skim(Function<GameRecord, @Nullable String> problem, Consumer<GameRecord> games) {
    return scan(GameSkimmer::parse, problem, games);
  }

  private Scan scan(
      Function<byte[], JournalEntry.Content> parser,
      Function<GameRecord, @Nullable String> problem,
      Consumer<GameRecord> games) {
    try (var entries = new JournalEntries(file, parser)) {
      long end = entries.headerEnd();
      long count = 0;
      long marked = 0;
      boolean hasZeros = false;
      boolean endsInVerdict = false;
      for (JournalEntry entry = entries.next(); entry != null; entry = entries.next()) {
        JournalEntry.Content content = entry.content();
        if (content instanceof JournalEntry.Damage damage) {
          if (damage.mayBeTorn() && entries.next() == null) {
            return new Scan(end, true, hasZeros, endsInVerdict, marked);
          }
          throw damaged(entry.line(), damage.cause());
        }
        if (content instanceof JournalEntry.Played played) {
          String wrong = problem.apply(played.game());
          if (wrong != null) {
            throw damaged(entry.line(), wrong);
          }
          games.accept(played.game());
          count++;
          endsInVerdict = false;
        }
        marked = content instanceof JournalEntry.Noted ? count : marked;
        hasZeros |= content instanceof JournalEntry.Zeroed;
        endsInVerdict |= content instanceof JournalEntry.Decided;
        end = entry.end();
      }
      return new Scan(end, false, hasZeros, endsInVerdict, marked);
    } catch (IOException e) {
      throw IoFailures.cannotRead("the journal", path, e);
    }
  }

  public BadInputException damagedHeader(String cause) {
    return new BadInputException("The journal " + path + " is damaged at line 1: " + cause);
  }

  private BadInputException notAJournal() {
    return new BadInputException(
        path + " is not a kisen journal, or its line 1 is damaged: it does not describe a run.");
  }

  private BadInputException damaged(long line, String cause) {
    return new BadInputException(
        "The journal %s is damaged at line %s: %s. Delete that line, and a resume plays its game again."
            .formatted(path, line, cause));
  }

  @Override
  public void close() {
    if (ownsFile) {
      IOUtils.closeQuietly(file);
    }
  }
}

package kisen.journal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.game.GameRecord;
import org.jspecify.annotations.Nullable;

/** Reads a journal, even one that is being written. A torn last line is dropped. */
public final class JournalReader {
  private static final byte[] CHECKPOINT_START =
      ("{\"" + Json.TYPE + "\":\"" + Json.CHECKPOINT + "\"").getBytes(US_ASCII);

  private final ObjectMapper mapper =
      new ObjectMapper()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .setDefaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
  private final Path path;
  private final FileChannel file;
  private final Header header;

  /**
   * What a replay found besides the games.
   *
   * @param end the offset after the last whole line
   */
  public record Replay(long end, boolean isTorn, boolean hasVerdict) {}

  /** Reads the header. The caller keeps the channel, and closes it. */
  public JournalReader(Path path, FileChannel file) {
    this.path = path;
    this.file = file;
    try {
      header = readHeader();
    } catch (IOException e) {
      throw IoFailures.cannotRead("the journal", path, e);
    }
  }

  public Header header() {
    return header;
  }

  /** Returns the last checkpoint, looking from the end, or one that changes nothing. */
  public Checkpoint lastCheckpoint() {
    try {
      for (long window = 1 << 16; ; window *= 8) {
        long from = Math.max(0, file.size() - window);
        Checkpoint last = lastCheckpointAfter(from);
        if (last != null || from == 0) {
          return last != null ? last : new Checkpoint(header.outputs(), 0, Map.of());
        }
      }
    } catch (IOException e) {
      throw IoFailures.cannotRead("the journal", path, e);
    }
  }

  /**
   * Passes on each game, in the order that they finished.
   *
   * @param problem says what is wrong with a game that is sound in itself, or gives null
   * @throws BadInputException if a line before the last is damaged, naming it
   */
  public Replay replay(Function<GameRecord, @Nullable String> problem, Consumer<GameRecord> games) {
    try (var entries = new Entries(file, mapper)) {
      long end = entries.headerEnd();
      boolean hasVerdict = false;
      for (Entry entry = entries.next(); entry != null; entry = entries.next()) {
        Entry.Content content = entry.content();
        if (content instanceof Entry.Damage damage) {
          if (damage.mayBeTorn() && entries.next() == null) {
            return new Replay(end, true, hasVerdict);
          }
          throw damaged(entry.line(), damage.cause());
        }
        if (content instanceof Entry.Played played) {
          String wrong = problem.apply(played.game());
          if (wrong != null) {
            throw damaged(entry.line(), wrong);
          }
          games.accept(played.game());
        }
        hasVerdict |= content == Entry.Note.VERDICT;
        end = entry.end();
      }
      return new Replay(end, false, hasVerdict);
    } catch (IOException e) {
      throw IoFailures.cannotRead("the journal", path, e);
    }
  }

  private Header readHeader() throws IOException {
    var lines = new Lines(file, 0);
    if (!lines.next()) {
      throw new BadInputException(
          "The journal " + path + " is empty: its run never began. Start the run again.");
    }
    try (JsonParser json = parser(lines)) {
      JsonNode line = mapper.readTree(json);
      if (line == null
          || !line.path(Json.TYPE).asText().equals(Json.RUN)
          || json.nextToken() != null) {
        throw notAJournal();
      }
      if (line.path("format").asInt() != Header.FORMAT) {
        throw new BadInputException(
            "The journal %s has format %s, and this kisen reads format %s. Use a newer kisen."
                .formatted(path, line.path("format"), Header.FORMAT));
      }
      return mapper.treeToValue(line, Header.class);
    } catch (JsonProcessingException | CharConversionException e) {
      throw notAJournal();
    }
  }

  private @Nullable Checkpoint lastCheckpointAfter(long from) throws IOException {
    Checkpoint last = null;
    for (var lines = new Lines(file, from); lines.next(); ) {
      if (lines.startsWith(CHECKPOINT_START)) {
        try (JsonParser json = parser(lines)) {
          last = mapper.readValue(json, Checkpoint.class);
        } catch (JsonProcessingException e) {
          // Torn, or damage that the replay will name. The checkpoint before it serves.
        }
      }
    }
    return last;
  }

  private static JsonParser parser(Lines lines) throws IOException {
    return Json.FACTORY.createParser(lines.buffer(), lines.start(), lines.length());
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
}

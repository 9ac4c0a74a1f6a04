package kisen.journal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.DateTimeException;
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
    try {
      var lines = new Lines(file, 0);
      lines.next();
      long end = lines.offset() + lines.length();
      boolean hasVerdict = false;
      while (lines.next()) {
        long number = lines.number();
        GameRecord game = null;
        try (JsonParser json = parser(lines)) {
          String type = type(json);
          if (type.equals(Json.GAME)) {
            game = new GameReader(json).readFields();
          } else if (type.equals(Json.CHECKPOINT)) {
            json.nextToken();
            mapper.readValue(json, Checkpoint.class);
          } else {
            while (json.nextToken() == JsonToken.FIELD_NAME) {
              json.nextToken();
              json.skipChildren();
            }
          }
          if (json.nextToken() != null) {
            throw damaged(number, "two lines have run together");
          }
          hasVerdict |= type.equals(Json.VERDICT);
        } catch (JsonProcessingException | CharConversionException e) {
          if (lines.next()) {
            throw damaged(number, "it is not JSON of the right form");
          }
          return new Replay(end, true, hasVerdict);
        } catch (IllegalArgumentException | DateTimeException e) {
          throw damaged(number, String.valueOf(e.getMessage()));
        }
        if (game != null) {
          String wrong = problem.apply(game);
          if (wrong != null) {
            throw damaged(number, wrong);
          }
          games.accept(game);
        }
        end = lines.offset() + lines.length();
      }
      return new Replay(end, false, hasVerdict);
    } catch (IOException e) {
      throw IoFailures.cannotRead("the journal", path, e);
    }
  }

  private static String type(JsonParser json) throws IOException {
    boolean typed =
        json.nextToken() == JsonToken.START_OBJECT && Json.TYPE.equals(json.nextFieldName());
    String type = typed ? json.nextTextValue() : null;
    if (type != null
        && (type.equals(Json.GAME) || type.equals(Json.CHECKPOINT) || type.equals(Json.VERDICT))) {
      return type;
    }
    throw new IllegalArgumentException("it is no game, checkpoint or verdict");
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

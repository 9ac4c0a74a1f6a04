package kisen.journal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.time.DateTimeException;
import kisen.game.GameRecord;
import kisen.stats.Verdict;
import org.apache.commons.lang3.ArrayUtils;

/**
 * A line after the header.
 *
 * @param line its number in the file
 * @param end the offset at which it ends
 */
record JournalEntry(long line, long end, Content content) {
  /** The values of a line's {@code type}. */
  static final String RUN = "run";

  static final String GAME = "game";
  static final String CHECKPOINT = "checkpoint";
  static final String VERDICT = "verdict";

  /** What a line turns out to hold. */
  sealed interface Content {}

  record Played(GameRecord game) implements Content {}

  record Noted(Checkpoint checkpoint) implements Content {}

  record Decided(Verdict accepted) implements Content {}

  /** Whatever stood here had not reached the disk when the power failed. */
  record Zeroed() implements Content {}

  /** {@code mayBeTorn} if a write that was cut short could have left it. */
  record Damage(String cause, boolean mayBeTorn) implements Content {}

  static Content parse(byte[] text) {
    try {
      return switch (typeOf(text, 0, text.length)) {
        case GAME -> new Played(JsonRecordReader.MAPPER.readValue(text, GameLine.class).toGame());
        case CHECKPOINT -> new Noted(JsonRecordReader.MAPPER.readValue(text, Checkpoint.class));
        case VERDICT -> JsonRecordReader.MAPPER.readValue(text, Decided.class);
        default ->
            throw new IllegalArgumentException("its type is not game, checkpoint or verdict");
      };
    } catch (IOException | IllegalArgumentException | DateTimeException e) {
      return ArrayUtils.contains(text, (byte) 0)
          ? new Zeroed()
          : new Damage(JsonRecordReader.cause(e), JsonRecordReader.mayBeTorn(e));
    }
  }

  /** Returns a line's type, or an empty text if it has none. It reads no further than it must. */
  static String typeOf(byte[] bytes, int start, int length) throws IOException {
    try (JsonParser json = Journal.JSON.createParser(bytes, start, length)) {
      if (json.nextToken() == JsonToken.START_OBJECT) {
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
          json.nextToken();
          if (key.equals(JsonRecordWriter.TYPE)) {
            return json.getText();
          }
          json.skipChildren();
        }
      }
      return "";
    }
  }
}

package kisen.journal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.DateTimeException;
import kisen.game.GameRecord;

/**
 * A line after the header.
 *
 * @param line its number in the file
 * @param end the offset at which it ends
 */
record Entry(long line, long end, Content content) {
  /** What a line turns out to hold. */
  sealed interface Content {}

  record Played(GameRecord game) implements Content {}

  enum Note implements Content {
    CHECKPOINT,
    VERDICT
  }

  /** {@code mayBeTorn} if a write that was cut short could have left it. */
  record Damage(String cause, boolean mayBeTorn) implements Content {}

  static Content parse(byte[] text, ObjectMapper mapper) {
    try (JsonParser json = Json.FACTORY.createParser(text)) {
      Content content = read(json, mapper);
      return json.nextToken() == null ? content : new Damage("two lines have run together", false);
    } catch (IOException e) {
      return new Damage("it is not JSON of the right form", true);
    } catch (IllegalArgumentException | DateTimeException e) {
      return new Damage(String.valueOf(e.getMessage()), false);
    }
  }

  private static Content read(JsonParser json, ObjectMapper mapper) throws IOException {
    boolean typed =
        json.nextToken() == JsonToken.START_OBJECT && Json.TYPE.equals(json.nextFieldName());
    String type = typed ? json.nextTextValue() : null;
    if (Json.GAME.equals(type)) {
      return new Played(new GameReader(json).readFields());
    }
    json.nextToken();
    if (Json.CHECKPOINT.equals(type)) {
      mapper.readValue(json, Checkpoint.class);
      return Note.CHECKPOINT;
    }
    if (Json.VERDICT.equals(type)) {
      mapper.readTree(json);
      return Note.VERDICT;
    }
    throw new IllegalArgumentException("its first key is no type of game, checkpoint or verdict");
  }
}

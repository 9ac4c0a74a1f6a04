package kisen.journal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * The first line of a journal: all that is needed to play the same run again.
 *
 * @param kisen the version that wrote it
 * @param start an ISO 8601 date and time with its offset
 * @param folder the absolute folder that the arguments were typed in
 * @param seed the seed in use, whether it was typed or drawn
 * @param book the book's fingerprint
 * @param outputs where each output file ended before the first game
 */
public record Header(
    String kisen,
    String id,
    String start,
    String folder,
    List<String> arguments,
    long seed,
    List<Engine> engines,
    String book,
    int bookSize,
    List<String> outputs) {

  /** The journal format that this version writes and reads. docs/journal.md describes it. */
  static final int FORMAT = 1;

  /** An engine's name, and the fingerprints of its files by absolute path, the program first. */
  public record Engine(String name, Map<String, String> files) {}

  void writeFields(JsonGenerator json) throws IOException {
    json.writeNumberField("format", FORMAT);
    json.writeStringField("kisen", kisen);
    json.writeStringField("id", id);
    json.writeStringField("start", start);
    json.writeStringField("folder", folder);
    Json.writeStrings(json, "arguments", arguments);
    json.writeNumberField("seed", seed);
    json.writeArrayFieldStart("engines");
    for (Engine engine : engines) {
      json.writeStartObject();
      json.writeStringField("name", engine.name());
      Json.writeMap(json, "files", engine.files());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeStringField("book", book);
    json.writeNumberField("bookSize", bookSize);
    Json.writeStrings(json, "outputs", outputs);
  }
}

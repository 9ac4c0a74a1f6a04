package kisen.journal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * What has changed since the header. Each checkpoint replaces the one before, so a resume needs
 * only the last, which is near the end of the file.
 *
 * @param outputs how far each output file has got
 * @param rounds the number of rounds that a resume asked for, or 0 if none did
 * @param accepted the new fingerprints of changed files that the user allowed, by absolute path
 */
public record Checkpoint(List<String> outputs, long rounds, Map<String, String> accepted) {
  /** The key under which {@code accepted} holds the book's fingerprint. */
  public static final String BOOK = "book";

  public Checkpoint {
    if (rounds < 0) {
      throw new IllegalArgumentException("negative rounds: " + rounds);
    }
  }

  public Checkpoint withOutputs(List<String> marks) {
    return new Checkpoint(marks, rounds, accepted);
  }

  void writeFields(JsonGenerator json) throws IOException {
    Json.writeStrings(json, "outputs", outputs);
    json.writeNumberField("rounds", rounds);
    Json.writeMap(json, "accepted", accepted);
  }
}

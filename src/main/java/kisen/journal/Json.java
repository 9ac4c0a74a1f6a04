package kisen.journal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The streaming JSON that a run writes with, since loading data binding would slow its start. */
final class Json {
  static final JsonFactory FACTORY = new JsonFactory();

  /** The first key of every line, and its values. */
  static final String TYPE = "type";

  static final String RUN = "run";
  static final String GAME = "game";
  static final String CHECKPOINT = "checkpoint";
  static final String VERDICT = "verdict";

  private Json() {}

  static void writeStrings(JsonGenerator json, String key, List<String> values) throws IOException {
    json.writeArrayFieldStart(key);
    for (String value : values) {
      json.writeString(value);
    }
    json.writeEndArray();
  }

  static void writeMap(JsonGenerator json, String key, Map<String, String> map) throws IOException {
    json.writeObjectFieldStart(key);
    for (Map.Entry<String, String> entry : map.entrySet()) {
      json.writeStringField(entry.getKey(), entry.getValue());
    }
    json.writeEndObject();
  }
}

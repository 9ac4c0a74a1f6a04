package kisen.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;

/** Writes a summary for scripts. */
public final class JsonText {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .build();

  private JsonText() {}

  public static ObjectNode tree(Record summary) {
    return MAPPER.valueToTree(summary);
  }

  /** Throws {@link IllegalArgumentException} if the JSON has another form. */
  public static <T> T bind(JsonNode json, Class<T> type) {
    return MAPPER.convertValue(json, type);
  }

  /** Returns one line of ASCII, so that no console's encoding can garble a name. */
  public static String of(Object summary) {
    try {
      return MAPPER.writeValueAsString(summary);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}

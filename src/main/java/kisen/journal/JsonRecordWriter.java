package kisen.journal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes records as the JSON that {@link JsonRecordReader} binds again. Jackson's own data binding
 * takes so long to load that it would add a third to the launch of a run.
 */
final class JsonRecordWriter {
  /** The key that names a line's kind, and the class of a record that has siblings. */
  static final String TYPE = "type";

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          var fields = new ArrayList<Field>();
          for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
              field.setAccessible(true);
              fields.add(field);
            }
          }
          return fields;
        }
      };

  private final JsonGenerator json;
  private final RelativePaths paths;

  JsonRecordWriter(JsonGenerator json, RelativePaths paths) {
    this.json = json;
    this.paths = paths;
  }

  /** Writes an object of the components that are not null, after a type if one is given. */
  void write(@Nullable String type, Record record) throws IOException {
    json.writeStartObject();
    if (type != null) {
      json.writeStringField(TYPE, type);
    }
    if (record instanceof SavedReport saved) {
      writeFields(saved.checkpoint());
      json.writeNumberField("at", saved.at());
      json.writeFieldName("report");
      json.writeRawValue(saved.report());
    } else {
      writeFields(record);
    }
    json.writeEndObject();
  }

  private void writeFields(Record record) throws IOException {
    for (Field field : FIELDS.get(record.getClass())) {
      Object value = valueOf(field, record);
      if (value != null) {
        json.writeFieldName(field.getName());
        writeValue(value);
      }
    }
  }

  private void writeValue(Object value) throws IOException {
    if (value instanceof PlyArrays plies) {
      plies.write(json);
    } else if (value instanceof Record record) {
      Class<?>[] kinds = record.getClass().getInterfaces();
      boolean hasSiblings = kinds.length > 0 && kinds[0].isSealed();
      write(hasSiblings ? record.getClass().getSimpleName() : null, record);
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        writeValue(item);
      }
      json.writeEndArray();
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeFieldName(entry.getKey().toString());
        writeValue(entry.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Duration time) {
      json.writeNumber(time.toMillis());
    } else if (value instanceof Number || value instanceof Boolean) {
      json.writeObject(value);
    } else {
      json.writeString(value instanceof Path path ? paths.store(path) : value.toString());
    }
  }

  private static @Nullable Object valueOf(Field field, Record record) {
    try {
      return field.get(record);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}

package kisen.journal;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import kisen.game.TimeControl;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Binds the JSON of a journal to records. Keys may come in any order, and unknown ones are ignored.
 * A component may be missing only if it is {@code @Nullable} or has a {@code @JsonSetter}, so a
 * later version adds such ones.
 */
final class JsonRecordReader {
  static final JsonMapper MAPPER =
      JsonMapper.builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .annotationIntrospector(new RequiredComponents())
          .addMixIn(TimeControl.class, NamedByClass.class)
          .registerSubtypes(TimeControl.class.getPermittedSubclasses())
          .addModule(
              new SimpleModule()
                  .addDeserializer(
                      PlyArrays.class, reading((json, context) -> PlyArrays.read(json)))
                  .addDeserializer(
                      Duration.class,
                      reading((json, context) -> Duration.ofMillis(json.getLongValue())))
                  .addDeserializer(
                      OffsetDateTime.class,
                      reading((json, context) -> OffsetDateTime.parse(json.getText())))
                  .addDeserializer(
                      Path.class, reading((json, context) -> paths(context).load(json.getText()))))
          .build();

  private JsonRecordReader() {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = JsonRecordWriter.TYPE)
  private interface NamedByClass {}

  private interface Reading<T> {
    T read(JsonParser json, DeserializationContext context) throws IOException;
  }

  private static <T> JsonDeserializer<T> reading(Reading<T> reading) {
    return new JsonDeserializer<>() {
      @Override
      public T deserialize(JsonParser json, DeserializationContext context) throws IOException {
        return reading.read(json, context);
      }
    };
  }

  private static RelativePaths paths(DeserializationContext context) {
    return (RelativePaths) context.getAttribute(RelativePaths.class);
  }

  /** Says what is wrong with a line, in words that follow "is damaged". */
  static String cause(Exception failure) {
    Throwable root = ExceptionUtils.getRootCause(failure);
    if (root instanceof InvalidNullException missing) {
      return "\"" + missing.getPropertyName() + "\" is missing";
    }
    return root instanceof IOException
        ? "it is not JSON of the right form"
        : String.valueOf(root.getMessage());
  }

  /** Tells whether a write that was cut short could have brought that failure about. */
  static boolean mayBeTorn(Exception failure) {
    Throwable root = ExceptionUtils.getRootCause(failure);
    return root instanceof StreamReadException || root instanceof CharConversionException;
  }

  private static final class RequiredComponents extends JacksonAnnotationIntrospector {
    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
      boolean isOptional =
          !(member instanceof AnnotatedParameter parameter)
              || parameter.hasAnnotation(JsonSetter.class)
              || !parameter.getDeclaringClass().isRecord()
              || parameter
                  .getDeclaringClass()
                  .getRecordComponents()[parameter.getIndex()]
                  .getAnnotatedType()
                  .isAnnotationPresent(Nullable.class);
      return isOptional
          ? super.findSetterInfo(member)
          : JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL);
    }
  }
}

package kisen.cli;

import static kisen.report.Figures.plain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.io.TypedFile;
import kisen.text.Printable;
import kisen.tune.Parameter;
import kisen.tune.ParameterTable;
import kisen.tune.ParameterTable.Column;
import kisen.tune.ParameterTable.TableRow;
import kisen.usi.EngineConfig;
import kisen.usi.EngineIdentity;
import kisen.usi.UsiOption;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads the parameters of a tune, and holds each against what the engine declares. */
final class ParameterFile {
  private static final int MAX_PARAMETERS = 1000;

  private final Path name;
  private final String text;
  private boolean hasSpsaSettings;

  ParameterFile(Path name, Path folder) {
    this.name = name;
    try {
      text = TypedFile.read(folder.resolve(name));
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot read the parameters in " + name + ": " + IoFailures.reason(e) + ".", e);
    }
  }

  /** Tells whether any line that has been read gave a {@code c_end}. */
  boolean hasSpsaSettings() {
    return hasSpsaSettings;
  }

  List<Parameter> parameters(EngineIdentity engine, EngineConfig config) {
    List<TableRow> rows = ParameterTable.rows(text, word -> engine.option(word) != null, this::at);
    if (rows.isEmpty() || rows.size() > MAX_PARAMETERS) {
      throw new BadInputException(
          "A tune takes from 1 to %s parameters, and %s has %s."
              .formatted(MAX_PARAMETERS, name, rows.size()));
    }
    var parameters = new ArrayList<Parameter>();
    var lines = new HashMap<String, Integer>();
    for (TableRow row : rows) {
      try {
        UsiOption option = declared(row.name(), engine);
        Integer earlier = lines.put(option.name(), row.line());
        require(earlier == null, option.name() + " is on line " + earlier + " too.");
        parameters.add(parameter(row, option, engine.valueInPlay(option.name(), config)));
      } catch (BadInputException e) {
        throw new BadInputException(at(row.line()) + ": " + e.getMessage(), e);
      }
    }
    return parameters;
  }

  private String at(int line) {
    return name + ", line " + line;
  }

  private static UsiOption declared(String wanted, EngineIdentity engine) {
    require(
        !wanted.contains("\uFFFD") && !wanted.contains("\0"),
        "it is not UTF-8. Save the file as UTF-8.");
    UsiOption option = engine.option(wanted);
    if (option == null) {
      throw new BadInputException(
          ("the engine declares no option \"" + Printable.excerpt(wanted) + "\".")
              + Spelling.guess(wanted, engine.options().stream().map(UsiOption::name).toList())
                  .map(known -> " Did you mean " + known + "?")
                  .orElse(""));
    }
    require(
        !List.of("check", "combo", "button").contains(option.type()),
        option.name() + " is a " + option.type() + " option, and only numbers can be tuned.");
    return option;
  }

  private Parameter parameter(TableRow row, UsiOption option, @Nullable String inPlay) {
    String word = option.name();
    boolean integer = Objects.requireNonNullElse(row.isInteger(), option.type().equals("spin"));
    double min = Objects.requireNonNullElse(row.number(Column.MIN), (double) option.min());
    double max = Objects.requireNonNullElse(row.number(Column.MAX), (double) option.max());
    double start =
        Objects.requireNonNullElse(
            row.number(Column.VALUE), NumberUtils.toDouble(inPlay, Double.NaN));
    require(
        min >= -ParameterTable.MAX_NUMBER && max <= ParameterTable.MAX_NUMBER,
        "the engine declares no range for %s. Write %s, MIN, MAX.".formatted(word, word));
    require(
        !Double.isNaN(start),
        "the engine has no number as the value of %s. Write %s, VALUE, MIN, MAX."
            .formatted(word, word));
    String range = plain(min) + " to " + plain(max);
    require(
        min >= (double) option.min() && max <= (double) option.max(),
        "%s goes from %s, but the engine takes only %s to %s."
            .formatted(word, range, option.min(), option.max()));
    double least = integer ? Math.ceil(min) : min;
    double most = integer ? Math.floor(max) : max;
    require(least < most, word + " goes from " + range + ", which leaves nothing to choose.");
    require(
        min <= start && start <= max,
        "%s starts at %s, outside its range of %s.".formatted(word, plain(start), range));
    start = Math.max(least, Math.min(most, integer ? Math.rint(start) : start));
    Parameter usual = Parameter.of(word, integer, start, least, most);
    hasSpsaSettings |= row.number(Column.C_END) != null;
    double cEnd = Objects.requireNonNullElse(row.number(Column.C_END), usual.cEnd());
    double rEnd = Objects.requireNonNullElse(row.number(Column.R_END), usual.rEnd());
    require(cEnd > 0 && rEnd > 0, "c_end and r_end must be above 0.");
    return new Parameter(word, integer, start, least, most, cEnd, rEnd);
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new BadInputException(otherwise);
    }
  }
}

package kisen.tune;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kisen.report.Conditions;
import kisen.report.GoalReport;
import kisen.report.RatingReport;
import kisen.report.TextTable;
import kisen.text.ShellWords;
import kisen.tournament.Standings;

/** What a tune has found, in words and for scripts. It claims no Elo, since it measures none. */
public final class TuningReport implements GoalReport {
  private static final int NAMED_IN_PROGRESS = 5;

  /** The path gets a point whenever the pairs have grown by a fiftieth, and by this many. */
  private static final int LEAST_PAIRS_A_POINT = 8;

  private static final double LIKELY = 0.95;
  private static final double UNLIKELY = 0.25;

  private final List<Parameter> parameters;
  private final Tuner tuner;
  private final Standings standings;
  private final List<String> matchFlags;
  private final NavigableMap<Long, double[]> path = new TreeMap<>();
  private long pairs;
  private long pairsInResults = -1;
  private List<TunedValue> results = List.of();

  /** A parameter under {@code tuning} in the JSON. */
  public record ParameterRow(
      String name,
      BigDecimal start,
      BigDecimal value,
      BigDecimal low,
      BigDecimal high,
      double matters,
      BigDecimal min,
      BigDecimal max) {}

  /** {@code matchFlags} are those, but for the engines', of a match that would test the result. */
  public TuningReport(
      List<Parameter> parameters, Tuner tuner, Standings standings, List<String> matchFlags) {
    this.parameters = parameters;
    this.tuner = tuner;
    this.standings = standings;
    this.matchFlags = matchFlags;
    path.put(0L, parameters.stream().mapToDouble(Parameter::start).toArray());
  }

  public void pairLearned() {
    pairs++;
    if (pairs - path.lastKey() >= Math.max(LEAST_PAIRS_A_POINT, pairs / 50)) {
      path.put(pairs, tuner.current());
    }
  }

  /** Returns the values as they were after so many pairs, ending with the results. */
  public NavigableMap<Long, double[]> path() {
    var whole = new TreeMap<>(path);
    whole.put(pairs, rows().stream().mapToDouble(row -> row.value.doubleValue()).toArray());
    return whole;
  }

  public List<ParameterRow> rows() {
    if (pairsInResults != pairs) {
      pairsInResults = pairs;
      results = tuner.results();
    }
    var rows = new ArrayList<ParameterRow>();
    for (TunedValue result : results) {
      Parameter parameter = parameters.get(rows.size());
      rows.add(
          new ParameterRow(
              parameter.name(),
              parameter.number(parameter.start()),
              parameter.number(pairs == 0 ? parameter.start() : result.value()),
              parameter.number(result.low()),
              parameter.number(result.high()),
              result.matters(),
              parameter.number(parameter.min()),
              parameter.number(parameter.max())));
    }
    return rows;
  }

  /** Names the parameters that have moved furthest within their ranges. */
  @Override
  public List<String> progress() {
    double[] now = tuner.current();
    IntToDoubleFunction move =
        i -> {
          Parameter parameter = parameters.get(i);
          return Math.abs(parameter.placeOf(now[i]) - parameter.placeOf(parameter.start()));
        };
    String values =
        IntStream.range(0, now.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -move.applyAsDouble(i)))
            .limit(NAMED_IN_PROGRESS)
            .sorted()
            .map(i -> parameters.get(i).name() + "=" + parameters.get(i).text(now[i]))
            .collect(Collectors.joining(" "));
    int others = now.length - NAMED_IN_PROGRESS;
    return List.of(
        ("Pair " + pairs + " of " + standings.config().schedule().rounds() + ": " + values)
            + (others > 0 ? ", and " + others + " that moved less" : ""));
  }

  @Override
  public List<String> outcome() {
    List<ParameterRow> rows = rows();
    var table = TextTable.aligned("lrrrl");
    table.add(List.of("Parameter", "Start", "Result", "95 % interval", "Matters"));
    for (ParameterRow row : rows) {
      table.add(
          List.of(
              row.name,
              row.start.toPlainString(),
              row.value.toPlainString(),
              row.low.toPlainString() + " to " + row.high.toPlainString(),
              verdict(row)));
    }
    var lines = new ArrayList<String>();
    lines.add(title() + " (" + Conditions.of(standings.config()) + "):");
    lines.addAll(table.lines());
    lines.addAll(RatingReport.caveats(standings));
    lines.add("Flags: " + ShellWords.join(options(rows, ParameterRow::value)));
    lines.add("A tune measures no gain. To test its values against the start:");
    lines.add("  " + confirmation());
    return lines;
  }

  public static String verdict(ParameterRow row) {
    return row.matters >= LIKELY ? "yes" : row.matters <= UNLIKELY ? "little" : "unclear";
  }

  /** Returns the command for an SPRT of the results against the start. */
  public String confirmation() {
    var words = new ArrayList<>(List.of("kisen", "-engine", "name=tuned"));
    words.addAll(options(rows(), ParameterRow::value));
    words.addAll(List.of("-engine", "name=start"));
    words.addAll(options(rows(), ParameterRow::start));
    words.addAll(matchFlags);
    words.addAll(List.of("-sprt", "elo0=0", "elo1=5"));
    return ShellWords.join(words);
  }

  private static List<String> options(
      List<ParameterRow> rows, Function<ParameterRow, BigDecimal> value) {
    return rows.stream()
        .map(row -> "option." + row.name + "=" + value.apply(row).toPlainString())
        .toList();
  }

  @Override
  public String title() {
    int count = parameters.size();
    return ("Tune of " + count + (count == 1 ? " parameter" : " parameters"))
        + (" after " + pairs + (pairs == 1 ? " pair" : " pairs"));
  }

  @Override
  public String detail() {
    long clear = rows().stream().filter(row -> row.matters >= LIKELY).count();
    return "Parameters that clearly matter: %s. A tune measures no gain, so test its values before you keep them."
        .formatted(clear);
  }

  @Override
  public Map<String, Object> json() {
    var values = new LinkedHashMap<String, BigDecimal>();
    rows().forEach(row -> values.put(row.name, row.value));
    return new TreeMap<>(Map.of("parameters", values, "tuning", rows()));
  }
}

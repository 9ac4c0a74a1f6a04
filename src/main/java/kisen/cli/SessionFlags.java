package kisen.cli;

import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.report.ConsoleOptions;
import kisen.stats.Verdict;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that change no game, and that a resume therefore takes as a new run does. */
final class SessionFlags {
  static final String WATCH = "-watch";
  static final String MAX_TIME = "-maxtime";
  static final List<String> NAMES = List.of(WATCH, MAX_TIME, "-quiet", "-expect");
  static final int MAX_PORT = 65_535;

  @Option(
      names = WATCH,
      arity = "0..1",
      paramLabel = "PORT",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Serve the live report to this machine's browser (default: any free port).")
  private @Nullable FlagValue watch;

  @Option(names = "-quiet", description = "Print reports, and no line for each game.")
  private boolean quiet;

  @Option(
      names = MAX_TIME,
      paramLabel = "TIME",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Start no pair after this long, such as 50m or 1h30m. A resume goes on.")
  private @Nullable FlagValue maxTime;

  @Option(
      names = "-expect",
      paramLabel = "H1|H0",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Exit with status 3 unless the SPRT ends with this verdict.")
  private @Nullable FlagValue expect;

  /** Returns the port, 0 for any free one, or null if the run is not to be watched. */
  @Nullable Integer port() {
    if (watch == null) {
      return null;
    }
    return watch.text().isEmpty() ? 0 : watch.integer(0, MAX_PORT);
  }

  @Nullable Duration maxTime() {
    if (maxTime == null) {
      return null;
    }
    String part = "(\\d{1,6}(?:\\.\\d{1,3})?)(d|h|min|m|s)";
    long millis = 0;
    for (Matcher found = Pattern.compile(part).matcher(maxTime.text()); found.find(); ) {
      long unit =
          switch (found.group(2)) {
            case "d" -> 86_400_000;
            case "h" -> 3_600_000;
            case "s" -> 1000;
            default -> 60_000;
          };
      millis += Math.round(Double.parseDouble(found.group(1)) * (double) unit);
    }
    if (millis == 0 || !maxTime.text().matches("(?:" + part + "){1,4}")) {
      throw maxTime.expected("a time with its unit, such as 90s, 50m or 1h30m");
    }
    return Duration.ofMillis(millis);
  }

  /** Returns the options with what these flags add, for a run with or without an SPRT. */
  ConsoleOptions amend(ConsoleOptions options, boolean hasSprt) {
    if (expect != null && !hasSprt) {
      throw expect.refused("only a run with -sprt has a verdict.");
    }
    return options.amended(
        quiet, expect == null ? null : Verdict.valueOf(expect.oneOf("H1", "H0")));
  }
}

package kisen.cli;

import java.util.Locale;
import kisen.report.ConsoleOptions;
import kisen.report.ConsoleOptions.ConsoleFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose what the console shows of a run. */
final class ConsoleFlags {
  @Option(
      names = "-output",
      paramLabel = "format=F",
      parameterConsumer = Settings.SettingsConsumer.class,
      description = "Report as fastchess (default) or cutechess does.")
  private @Nullable Settings output;

  @Option(
      names = "-ratinginterval",
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Report every N games (default 10, more in a large field; 0: only at the end).")
  private @Nullable FlagValue ratingInterval;

  @Option(
      names = "-scoreinterval",
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "In cutechess format, give the score every N games (default 1).")
  private @Nullable FlagValue scoreInterval;

  @Option(
      names = "-show-latency",
      description = "Report how much longer moves take than the engines say.")
  private boolean showLatency;

  /** A ranking has a line for each engine, so in a large field it comes less often. */
  ConsoleOptions options(int engines) {
    long usual = Math.max(ConsoleOptions.DEFAULT.ratingInterval(), (long) engines * engines / 10);
    return new ConsoleOptions(
        format(),
        interval(ratingInterval, usual),
        interval(scoreInterval, ConsoleOptions.DEFAULT.scoreInterval()),
        showLatency,
        false,
        null);
  }

  private ConsoleFormat format() {
    if (output == null) {
      return ConsoleOptions.DEFAULT.format();
    }
    output.refuseOthers("format");
    String name = output.require("format").oneOf("fastchess", "cutechess");
    return ConsoleFormat.valueOf(name.toUpperCase(Locale.ROOT));
  }

  private static long interval(@Nullable FlagValue value, long fallback) {
    return value == null ? fallback : value.whole(0, Integer.MAX_VALUE);
  }
}

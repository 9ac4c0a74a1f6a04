package kisen.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that serves a run's live report, which a new run and a resume both take. */
final class WatchFlag {
  static final String FLAG = "-watch";
  static final int MAX_PORT = 65_535;

  @Option(
      names = FLAG,
      arity = "0..1",
      paramLabel = "PORT",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Serve the live report to this machine's browser (default: any free port).")
  private @Nullable FlagValue watch;

  /** Returns the port, 0 for any free one, or null if the flag was not given. */
  @Nullable Integer port() {
    if (watch == null) {
      return null;
    }
    return watch.text().isEmpty() ? 0 : watch.integer(0, MAX_PORT);
  }
}

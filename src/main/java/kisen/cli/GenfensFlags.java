package kisen.cli;

import java.nio.file.Path;
import kisen.datagen.GenfensConfig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that takes the openings from the first engine. */
final class GenfensFlags {
  @Option(
      names = "-genfens",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.Reader.class,
      description = "Openings from the first engine: count=N seed=S book=FILE args=\"A B\"")
  private @Nullable Settings settings;

  /** Checks the flag, and touches no file. Returns null if it is absent. */
  @Nullable GenfensConfig config(Path folder) {
    if (settings == null) {
      return null;
    }
    Value seed = settings.get("seed");
    Value book = settings.get("book", "None");
    String args = settings.get("args", "").text();
    settings.refuseOthers("count");
    return new GenfensConfig(
        settings.require("count").integer(1, GenfensConfig.MAX_COUNT),
        seed == null ? null : seed.seed(),
        book.text().equalsIgnoreCase("None") ? null : folder.resolve(book.path()),
        args);
  }
}

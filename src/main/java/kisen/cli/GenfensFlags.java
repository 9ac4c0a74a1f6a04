package kisen.cli;

import kisen.datagen.GenfensConfig;
import kisen.run.RunSpecBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that takes the openings from the first engine. */
final class GenfensFlags {
  @Option(
      names = "-genfens",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.SettingsConsumer.class,
      description = "Openings from the first engine: count=N seed=S book=FILE args=\"A B\"")
  private @Nullable Settings settings;

  void applyTo(RunSpecBuilder spec) {
    if (settings == null) {
      return;
    }
    FlagValue seed = settings.get("seed");
    FlagValue book = settings.get("book", "None");
    String args = settings.get("args", "").text();
    settings.refuseOthers("count");
    spec.genfens(
        new GenfensConfig(
            settings.require("count").integer(1, GenfensConfig.MAX_COUNT),
            seed == null ? null : seed.seed(),
            book.text().equalsIgnoreCase("None") ? null : spec.folder().resolve(book.path()),
            args));
  }
}

package kisen.cli;

import java.nio.file.Path;
import java.util.Locale;
import kisen.report.LogConfig;
import kisen.report.RunLog;
import kisen.run.RunSpecBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what becomes of warnings and engine traffic. */
final class LogFlags {
  @Option(
      names = "-log",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.OutputConsumer.class,
      description = "Keep a log: file= level=trace|info|warn|err engine=true append=false")
  private @Nullable Settings log;

  @Option(names = "-strict", description = "Stop with status 1 at the first warning.")
  private boolean strict;

  @Option(
      names = "-check-mate-pvs",
      description = "Warn when the pv of a mate score does not mate.")
  private boolean checkMatePvs;

  void applyTo(RunSpecBuilder spec) {
    spec.warnings(log(spec.folder()), strict, checkMatePvs);
  }

  private @Nullable LogConfig log(Path folder) {
    if (log == null) {
      return null;
    }
    String level = log.get("level", "warn").oneOf("trace", "info", "warn", "err", "fatal");
    boolean engines = log.get("engine", "false").isOn();
    boolean append = log.get("append", "true").isOn();
    boolean compress = log.get("compress", "false").isOn();
    // The log is never more than a moment behind, so there is nothing for this key to choose.
    log.get("realtime", "true").isOn();
    log.refuseOthers("file");
    return new LogConfig(
        folder.resolve(log.require("file").path()),
        RunLog.Level.valueOf(level.toUpperCase(Locale.ROOT)),
        engines,
        append,
        compress);
  }
}

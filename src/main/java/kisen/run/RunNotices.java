package kisen.run;

import java.util.List;
import kisen.error.RunFailedException;
import kisen.report.LogConfig;
import kisen.report.RunLog;
import kisen.tournament.Notices;
import kisen.usi.EngineConfig;
import kisen.usi.TrafficListener;
import org.jspecify.annotations.Nullable;

/** Sends a run's notices to its observer and its log. In a strict run, a warning is the end. */
final class RunNotices implements Notices, AutoCloseable {
  private final RunSpec spec;
  private final Notices observer;
  private final boolean resumed;
  private @Nullable RunLog log;

  RunNotices(RunSpec spec, Notices observer, boolean resumed) {
    this.spec = spec;
    this.observer = observer;
    this.resumed = resumed;
  }

  void openLog() {
    LogConfig config = spec.log();
    log = config == null ? null : new RunLog(config, resumed);
  }

  @Nullable RunLog log() {
    return log;
  }

  @Nullable TrafficListener traffic(EngineConfig engine) {
    return log == null ? null : log.traffic(engine);
  }

  @Override
  public void note(String text) {
    observer.note(text);
    record(RunLog.Level.INFO, text);
  }

  @Override
  public void warn(String text, List<String> quoted) {
    warnOnly(text, quoted);
    if (spec.strict()) {
      throw new RunFailedException("Stopped at the first warning, as -strict asks.");
    }
  }

  /** Warns of a file that is being mended, which not even a strict run may break off. */
  void mended(String text) {
    warnOnly(text, List.of());
  }

  private void warnOnly(String text, List<String> quoted) {
    observer.warn(text, quoted);
    record(RunLog.Level.WARN, text);
    quoted.forEach(line -> record(RunLog.Level.WARN, "  | " + line));
  }

  void record(RunLog.Level level, String text) {
    if (log != null) {
      log.add(level, text);
    }
  }

  @Override
  public void close() {
    if (log != null) {
      log.close();
    }
  }
}

package kisen.cli;

import java.util.List;
import kisen.error.RunFailedException;
import kisen.report.RunLog;
import kisen.report.RunLog.Level;
import kisen.text.Terminal;
import kisen.tournament.Notices;
import org.jspecify.annotations.Nullable;

/** Sends a run's notices to stderr and the log. Under -strict a warning ends the run. */
record UserNotices(Terminal terminal, @Nullable RunLog log, boolean strict) implements Notices {
  @Override
  public void note(String text) {
    terminal.note(text);
    log(Level.INFO, text);
  }

  @Override
  public void warn(String text, List<String> quoted) {
    terminal.warn(text);
    log(Level.WARN, text);
    for (String line : quoted) {
      terminal.note("  | " + line);
      log(Level.WARN, "  | " + line);
    }
    if (strict) {
      throw new RunFailedException("Stopped at the first warning, as -strict asks.");
    }
  }

  void log(Level level, String text) {
    if (log != null) {
      log.add(level, text);
    }
  }
}

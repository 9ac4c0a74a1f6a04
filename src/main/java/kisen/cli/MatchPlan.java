package kisen.cli;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import kisen.datagen.GenfensConfig;
import kisen.export.OutputsConfig;
import kisen.report.ConsoleOptions;
import kisen.report.RunLog;
import kisen.tournament.TournamentConfig;
import org.jspecify.annotations.Nullable;

/**
 * All that the flags of a match say, checked: what to play, and what to make of the games.
 *
 * @param seed the seed of a random order or of genfens, if one was typed
 */
record MatchPlan(
    TournamentConfig config,
    @Nullable GenfensConfig genfens,
    @Nullable Long seed,
    OutputsConfig outputs,
    ConsoleOptions console,
    RunLog.@Nullable Config log,
    boolean strict,
    boolean checkMatePvs,
    boolean forceConcurrency,
    boolean testEnv) {

  /** Returns the outputs and the log, after checking that the log would overwrite nothing else. */
  List<Path> filesWritten(OffsetDateTime start) {
    var files = new ArrayList<>(outputs.paths(start));
    if (log != null) {
      Path book = genfens == null ? config.openings().file() : genfens.book();
      if (book != null) {
        Aliases.refuse(log.path(), book, "the book");
      }
      for (Path output : files) {
        Aliases.refuse(output, log.path(), "the log");
      }
      files.add(log.path());
    }
    return files;
  }

  MatchPlan withConfig(TournamentConfig other) {
    return new MatchPlan(
        other,
        genfens,
        seed,
        outputs,
        console,
        log,
        strict,
        checkMatePvs,
        forceConcurrency,
        testEnv);
  }
}

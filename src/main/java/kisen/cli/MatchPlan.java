package kisen.cli;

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

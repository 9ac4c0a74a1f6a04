package kisen.tournament;

import java.time.Duration;
import java.util.List;
import kisen.book.OpeningsConfig;
import kisen.game.GameRules;
import kisen.stats.Sprt;
import kisen.usi.EngineConfig;
import kisen.usi.EngineLimits;
import org.jspecify.annotations.Nullable;

/**
 * What the flags ask to be played. Making one touches no file, so a journal can be read on a
 * machine that has neither the engines nor the book.
 *
 * @param pentanomial whether statistics count pairs rather than single games
 * @param countsRepeats whether statistics count a pair that repeats another, as a server does
 * @param pause the wait after each game
 * @param cpus the CPUs to pin games to, empty for all that kisen was given, or null not to pin
 */
public record TournamentConfig(
    List<EngineConfig> engines,
    Schedule schedule,
    OpeningsConfig openings,
    GameRules rules,
    @Nullable Sprt sprt,
    boolean pentanomial,
    boolean countsRepeats,
    int concurrency,
    Duration pause,
    EngineLimits limits,
    @Nullable List<Integer> cpus,
    String event,
    String site) {

  public TournamentConfig {
    engines = List.copyOf(engines);
  }

  /** Tells whether any engine has a clock. If none has, a game may well repeat move for move. */
  public boolean isTimed() {
    for (EngineConfig engine : engines) {
      if (engine.timeControl().isTimed()) {
        return true;
      }
    }
    return false;
  }

  public TournamentConfig withRounds(long rounds) {
    return with(schedule.withRounds(rounds), concurrency);
  }

  public TournamentConfig withConcurrency(int slots) {
    return with(schedule, slots);
  }

  private TournamentConfig with(Schedule games, int slots) {
    return new TournamentConfig(
        engines,
        games,
        openings,
        rules,
        sprt,
        pentanomial,
        countsRepeats,
        slots,
        pause,
        limits,
        cpus,
        event,
        site);
  }
}

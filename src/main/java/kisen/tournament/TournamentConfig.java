package kisen.tournament;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kisen.book.OpeningsConfig;
import kisen.game.GameRules;
import kisen.game.Pairing;
import kisen.shogi.Side;
import kisen.usi.EngineConfig;
import kisen.usi.EngineLimits;
import org.jspecify.annotations.Nullable;

/**
 * What is to be played. Making one touches no file, so a journal can be read on a machine that has
 * neither the engines nor the book.
 *
 * @param concurrency how many games are played at once, or {@link Concurrency#AUTO}
 * @param pause the wait after each game
 * @param cpus the CPUs to pin games to, empty for all that kisen was given, or null not to pin
 */
public record TournamentConfig(
    List<EngineConfig> engines,
    Schedule schedule,
    OpeningsConfig openings,
    GameRules rules,
    Scoring scoring,
    int concurrency,
    Duration pause,
    EngineLimits limits,
    @Nullable List<Integer> cpus,
    String event,
    String site) {

  public TournamentConfig {
    engines = List.copyOf(engines);
  }

  /** Returns the engines' names, which are distinct once a {@link Preflight} has given them. */
  public List<String> names() {
    var names = new ArrayList<String>();
    for (EngineConfig engine : engines) {
      names.add(engine.label());
    }
    return names;
  }

  public String name(Pairing pairing, Side side) {
    return engines.get(pairing.engine(side)).label();
  }

  /** Returns the number of slots as far as it is known before the engines have started. */
  public int likelySlots() {
    return concurrency == Concurrency.AUTO ? Cores.physical() : concurrency;
  }

  /** Tells whether any engine has a clock. */
  public boolean isTimed() {
    for (EngineConfig engine : engines) {
      if (engine.timeControl().isTimed()) {
        return true;
      }
    }
    return false;
  }

  public TournamentConfig withNames(List<String> names) {
    var named = new ArrayList<EngineConfig>();
    for (EngineConfig engine : engines) {
      named.add(engine.withName(names.get(named.size())));
    }
    return withEngines(named);
  }

  public TournamentConfig withEngines(List<EngineConfig> others) {
    return with(others, schedule, scoring, concurrency);
  }

  public TournamentConfig withRounds(long rounds) {
    return with(engines, schedule.withRounds(rounds), scoring, concurrency);
  }

  public TournamentConfig withScoring(Scoring other) {
    return with(engines, schedule, other, concurrency);
  }

  public TournamentConfig withConcurrency(int slots) {
    return with(engines, schedule, scoring, slots);
  }

  private TournamentConfig with(
      List<EngineConfig> engines, Schedule schedule, Scoring scoring, int concurrency) {
    return new TournamentConfig(
        engines, schedule, openings, rules, scoring, concurrency, pause, limits, cpus, event, site);
  }
}

package kisen.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kisen.error.RunFailedException;
import kisen.game.Pairing;
import kisen.game.PlayerFault;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;
import kisen.usi.EngineIdentity;
import kisen.usi.OptionPlan;
import kisen.usi.Setting;
import kisen.usi.Supervised;
import kisen.usi.UsiEngine;

/**
 * The engines of a run, each started once before the first game to learn its name and options. The
 * two that play first keep running.
 */
public final class Lineup {
  private final List<EngineIdentity> identities = new ArrayList<>();
  private final List<OptionPlan> options = new ArrayList<>();
  private final Map<Integer, UsiEngine> running = new HashMap<>();
  private final List<EngineConfig> configs;

  private Lineup(List<EngineConfig> configs) {
    this.configs = configs;
  }

  /**
   * Starts the engines, two at a time.
   *
   * @throws RunFailedException if one does not finish the handshake, or on an interrupt
   */
  public static Lineup start(TournamentConfig config, EngineHost host, StopSignal interrupt) {
    Roster.refuseTooManyPipes(config);
    try {
      return interrupt.guard(() -> startAll(config, host), host.watchdog()::close);
    } catch (RunFailedException e) {
      throw interrupt.awaitLateSignal()
          ? new RunFailedException("Interrupted while the engines were starting.", e)
          : e;
    }
  }

  private static Lineup startAll(TournamentConfig config, EngineHost host) {
    var lineup = new Lineup(config.engines());
    Pairing first = config.schedule().pairing(1);
    var launches = new ArrayList<UsiEngine.Launch>();
    for (int i = 0; i < lineup.configs.size(); i++) {
      while (launches.size() < Math.min(i + 2, lineup.configs.size())) {
        EngineConfig next = lineup.configs.get(launches.size());
        launches.add(new UsiEngine.Launch(next, next.label(), host));
      }
      UsiEngine engine = handshake(launches.get(i), lineup.configs.get(i));
      lineup.identities.add(engine.identity());
      lineup.options.add(engine.options());
      if (i == first.sente() || i == first.gote()) {
        lineup.running.put(i, engine);
      } else {
        engine.close();
      }
    }
    return lineup;
  }

  private static UsiEngine handshake(UsiEngine.Launch launch, EngineConfig config) {
    try {
      return Supervised.call(launch::handshake);
    } catch (PlayerFault fault) {
      throw new RunFailedException(
          "Engine \"" + config.label() + "\" cannot start: it " + fault.summary(), fault);
    }
  }

  public List<EngineIdentity> identities() {
    return identities;
  }

  /** Returns {@code name=}, else the engine's own name, with _2, _3 and so on for duplicates. */
  public List<String> names() {
    var wanted = new ArrayList<String>();
    for (EngineConfig config : configs) {
      String own = identities.get(wanted.size()).name();
      wanted.add(config.name() != null || own.isEmpty() ? config.label() : own);
    }
    var names = new ArrayList<String>();
    for (String plain : wanted) {
      String name = plain;
      for (int copy = 2; names.contains(name) || (copy > 2 && wanted.contains(name)); copy++) {
        name = plain + "_" + copy;
      }
      names.add(name);
    }
    return names;
  }

  /** Tells which options kisen sets by itself, and which of the user's look wrong. */
  public void explainOptions(List<String> names, Notices notices) {
    for (int i = 0; i < options.size(); i++) {
      var automatic = new StringBuilder();
      for (Setting setting : options.get(i).automatic()) {
        automatic.append(' ').append(setting);
      }
      if (!automatic.isEmpty()) {
        notices.note("Set for " + names.get(i) + ":" + automatic);
      }
      if (options.get(i).swapsClocks()) {
        notices.note(
            names.get(i) + " reads btime and wtime the wrong way round, so it gets them swapped.");
      }
      for (String warning : options.get(i).warnings()) {
        notices.warn("Engine \"" + names.get(i) + "\" " + warning + ".");
      }
    }
  }

  /** Returns how many cores one game keeps busy. */
  public int coresPerGame() {
    int threads = 1;
    boolean ponders = false;
    for (int i = 0; i < configs.size(); i++) {
      threads = Math.max(threads, identities.get(i).threads(configs.get(i)));
      ponders |= configs.get(i).ponder();
    }
    return ponders ? 2 * threads : threads;
  }

  /** Returns the engines that still run, by their index. */
  Map<Integer, UsiEngine> running() {
    return running;
  }
}

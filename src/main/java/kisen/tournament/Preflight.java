package kisen.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import kisen.error.RunFailedException;
import kisen.game.Pairing;
import kisen.game.PlayerFault;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;
import kisen.usi.EngineIdentity;
import kisen.usi.EngineLimits;
import kisen.usi.OptionPlan;
import kisen.usi.SupervisedThread;
import kisen.usi.UsiEngine;
import kisen.usi.Watchdog;

/**
 * Starts each engine once before the first game, to learn its name and options and to see it reach
 * {@code readyok}. An engine that lacks its network has then lost no game. The two that play first
 * keep running.
 */
public final class Preflight {
  private final List<EngineIdentity> identities = new ArrayList<>();
  private final List<OptionPlan> options = new ArrayList<>();
  private final Map<Integer, UsiEngine> running = new HashMap<>();
  private final List<EngineConfig> configs;

  private Preflight(List<EngineConfig> configs) {
    this.configs = configs;
  }

  /**
   * Starts the engines, two at a time.
   *
   * @throws RunFailedException if one does not get ready, or on an interrupt
   */
  public static Preflight start(TournamentConfig config, EngineHost host, StopSignal interrupt) {
    EnginePool.refuseTooManyPipes(config);
    return guarded(() -> startAll(config, host), host, interrupt);
  }

  /** Starts an engine only to hear its name and options. It throws as {@link #start} does. */
  public static EngineIdentity identify(
      EngineConfig config, EngineLimits limits, StopSignal interrupt) {
    config.command().executable();
    interrupt.installHandler();
    try (var watchdog = new Watchdog()) {
      EngineHost host = EngineHost.plain(watchdog, warning -> {}).withLimits(limits);
      var heard = new ArrayList<EngineIdentity>();
      return guarded(
          () -> {
            step(config, () -> heard.add(UsiEngine.start(config, host).identity()));
            watchdog.dismissAll(limits.ping(), interrupt::isRaised);
            return heard.get(0);
          },
          host,
          interrupt);
    }
  }

  private static <T> T guarded(Supplier<T> start, EngineHost host, StopSignal interrupt) {
    try {
      return interrupt.guard(start, host.watchdog()::close);
    } catch (RunFailedException e) {
      throw interrupt.awaitLateSignal()
          ? new RunFailedException("Interrupted while the engines were starting.", e)
          : e;
    }
  }

  private static Preflight startAll(TournamentConfig config, EngineHost host) {
    var preflight = new Preflight(config.engines());
    Pairing first = config.schedule().pairing(1);
    for (int from = 0; from < preflight.configs.size(); from += 2) {
      List<EngineConfig> two =
          preflight.configs.subList(from, Math.min(from + 2, preflight.configs.size()));
      for (UsiEngine engine : startTogether(two, host)) {
        int index = preflight.identities.size();
        preflight.identities.add(engine.identity());
        preflight.options.add(engine.options());
        if (index == first.sente() || index == first.gote()) {
          preflight.running.put(index, engine);
        } else {
          engine.close();
        }
      }
    }
    return preflight;
  }

  /** Each step is begun for all before any is waited for, so that they load side by side. */
  private static List<UsiEngine> startTogether(List<EngineConfig> configs, EngineHost host) {
    var launches = new ArrayList<UsiEngine.Launch>();
    for (EngineConfig config : configs) {
      launches.add(new UsiEngine.Launch(config, host));
    }
    var engines = new ArrayList<UsiEngine>();
    for (UsiEngine.Launch launch : launches) {
      step(
          configs.get(engines.size()),
          () -> {
            UsiEngine engine = launch.handshake();
            engine.askIfReady();
            engines.add(engine);
          });
    }
    for (int i = 0; i < engines.size(); i++) {
      step(configs.get(i), engines.get(i)::awaitReady);
    }
    return engines;
  }

  private static void step(EngineConfig config, SupervisedThread.VoidTask step) {
    try {
      SupervisedThread.run(step);
    } catch (PlayerFault fault) {
      throw new RunFailedException(
          "Engine \"" + config.label() + "\" cannot start: it " + fault.summary(), fault);
    }
  }

  public List<OptionPlan> options() {
    return options;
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

  /** Returns how many cores one game keeps busy: with pondering, those of both its engines. */
  public int coresPerGame() {
    int most = 0;
    int second = 0;
    boolean ponders = false;
    for (int i = 0; i < configs.size(); i++) {
      int threads = identities.get(i).threads(configs.get(i));
      second = Math.max(second, Math.min(most, threads));
      most = Math.max(most, threads);
      ponders |= configs.get(i).ponder();
    }
    return ponders ? most + second : most;
  }

  /** Returns the engines that still run, by their index. */
  Map<Integer, UsiEngine> running() {
    return running;
  }
}

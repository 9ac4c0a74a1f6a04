package kisen.tournament;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import kisen.game.Player;
import kisen.usi.EngineCommand;
import kisen.usi.EngineHost;
import kisen.usi.UsiEngine;

/** Gives each slot an {@link EnginePool}, on cores of its own if the run asks for that. */
public final class UsiPlayers implements PlayerFactory {
  private final TournamentConfig config;
  private final Preflight preflight;
  private final IntFunction<EngineCommand> programs;
  private final EngineHost host;
  private final Pinning pinning;

  /** {@code programs} is asked whenever the engine of that index has to be started. */
  public UsiPlayers(
      TournamentConfig config,
      int slots,
      Preflight preflight,
      IntFunction<EngineCommand> programs,
      EngineHost host,
      Notices notices) {
    this.config = config;
    this.preflight = preflight;
    this.programs = programs;
    this.host = host;
    pinning = Pinning.plan(config.cpus(), slots, preflight.coresPerGame(), notices);
  }

  @Override
  public IntFunction<Player> forSlot(int slot, Consumer<String> warn) {
    var pool = new EnginePool(config, programs, host.withWarnings(warn));
    pinning.pinThisThread(slot, warn);
    if (slot == 0 && pinning.isOff()) {
      preflight.running().forEach((index, engine) -> pool.player(index).adopt(engine));
    } else if (slot == 0) {
      // An engine is pinned by being started from a pinned thread, which these were not.
      preflight.running().values().forEach(UsiEngine::close);
    }
    return pool::player;
  }

  @Override
  public long frozenNanos() {
    return host.watchdog().frozenNanos();
  }
}

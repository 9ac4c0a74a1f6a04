package kisen.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import kisen.book.Opening;
import kisen.game.Clocks;
import kisen.game.GameClock;
import kisen.game.GameRules;
import kisen.game.PlayerFault;
import kisen.game.Reply;
import kisen.game.TimeControl;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;
import kisen.usi.KnownOptions;
import kisen.usi.PonderMode;
import kisen.usi.Setting;
import kisen.usi.SupervisedThread;
import kisen.usi.UsiEngine;
import kisen.usi.UsiPlayer;
import org.jspecify.annotations.Nullable;

/** Puts questions to an engine just as a match would, and starts it again after each fault. */
final class EngineProbe {
  /** Generous, since the point is to measure by how much an engine overruns. */
  static final Duration MARGIN = Duration.ofSeconds(3);

  private static final Duration THINKING = Duration.ofMillis(300);

  private final EngineConfig typed;
  private final EngineHost host;
  private final List<String> slips = new ArrayList<>();
  private final List<Setting> options;
  private @Nullable UsiEngine engine;

  EngineProbe(EngineConfig typed, EngineHost host) {
    this.typed = typed;
    options = new ArrayList<>(typed.options());
    this.host = host.withWarnings(slips::add);
  }

  /** Returns the settings that the engine is started with, which are those of timed play. */
  EngineConfig config() {
    return config(new TimeControl.MoveTime(THINKING), false);
  }

  private EngineConfig config(TimeControl control, boolean ponder) {
    var plain =
        new EngineConfig(
            typed.name(),
            typed.command(),
            typed.encoding(),
            List.copyOf(options),
            control,
            MARGIN,
            false,
            ponder,
            typed.moveTimeAsByoyomi(),
            typed.autoOptions(),
            List.of(),
            ponder ? PonderMode.STANDARD : null);
    return KnownOptions.forGames(plain, GameRules.DEFAULT, false);
  }

  /** Makes later questions go to a new process that has these options too. */
  void addOptions(List<Setting> settings) {
    if (options.addAll(settings)) {
      dismiss();
    }
  }

  UsiEngine engine() throws PlayerFault {
    if (engine == null) {
      engine = SupervisedThread.call(() -> UsiEngine.start(config(), host));
    }
    return engine;
  }

  void synchronize() throws PlayerFault {
    ask(
        () -> {
          engine().synchronize();
          return engine();
        });
  }

  Reply search(String sfen, TimeControl control) throws PlayerFault {
    return search(sfen, control, control);
  }

  /** Searches under the time control of the side to move. */
  Reply search(String sfen, TimeControl sente, TimeControl gote) throws PlayerFault {
    var clocks = new Clocks(new GameClock(sente, MARGIN), new GameClock(gote, MARGIN));
    Side mover = Sfen.parse(sfen).sideToMove();
    return ask(
        () -> readyPlayer(sfen, mover, config(clocks.get(mover).control(), false)).think(clocks));
  }

  /** Starts an endless search, stops it after a moment, and returns how long the move then took. */
  Duration stop(String sfen) throws PlayerFault {
    return ask(
        () -> {
          engine().synchronize();
          engine().send("usinewgame\nposition sfen " + sfen + "\ngo infinite");
          LockSupport.parkNanos(THINKING.toNanos());
          long start = System.nanoTime();
          engine().send("stop");
          engine()
              .readUntil("answer stop", host.limits().ping(), line -> line.startsWith("bestmove"));
          return Duration.ofNanos(System.nanoTime() - start);
        });
  }

  /**
   * Makes the engine ponder on a move, for longer than its search would take, and then plays that
   * move or another. The side to move in the SFEN is its opponent.
   */
  Reply ponder(String sfen, TimeControl control, int guessed, int played, Duration wait)
      throws PlayerFault {
    return ask(
        () -> {
          Side side = Sfen.parse(sfen).sideToMove().opponent();
          UsiPlayer player = readyPlayer(sfen, side, config(control, true));
          Clocks clocks = Clocks.of(player, player);
          player.ponder(guessed, clocks);
          LockSupport.parkNanos(wait.toNanos());
          player.moved(played);
          return player.think(clocks);
        });
  }

  /** Returns and forgets what the engine did out of turn. */
  List<String> takeSlips() {
    List<String> taken = List.copyOf(slips);
    slips.clear();
    return taken;
  }

  void dismiss() {
    if (engine != null) {
      engine.close();
      engine = null;
    }
  }

  private UsiPlayer readyPlayer(String sfen, Side side, EngineConfig config) throws PlayerFault {
    var player = new UsiPlayer(config, host);
    player.adopt(engine());
    player.prepare(side, new Opening(sfen, List.of()), Map.of());
    player.awaitReady();
    return player;
  }

  private <T> T ask(SupervisedThread.Task<T> question) throws PlayerFault {
    try {
      return SupervisedThread.call(question);
    } catch (PlayerFault fault) {
      engine = null;
      throw fault;
    }
  }
}

package kisen.datagen;

import java.time.Duration;
import kisen.error.RunFailedException;
import kisen.game.PlayerFault;
import kisen.tournament.StopSignal;
import kisen.usi.Daemons;
import kisen.usi.EngineConfig;
import kisen.usi.Watchdog;

/** Work with copies of an engine that a signal can cut short, and that leaves none behind. */
final class EngineWork {
  private static final Duration GLANCE = Duration.ofMillis(50);

  /** Ctrl-C reaches the engines too, and may end them this much before kisen hears of it. */
  private static final Duration SIGNAL_LAG = Duration.ofMillis(200);

  private EngineWork() {}

  /** Starts engines through the watchdog, and talks to them. */
  interface Task {
    void run(Watchdog watchdog) throws PlayerFault;
  }

  /**
   * Runs a task, and tells whether it finished rather than being stopped.
   *
   * @param doing what a failing engine was doing, as in "failed in genfens"
   */
  static boolean run(EngineConfig engine, String doing, StopSignal stop, Task task) {
    var done = new StopSignal();
    stop.installHandler();
    try (var watchdog = new Watchdog()) {
      Daemons.start("stop signal", () -> closeOnSignal(watchdog, stop, done));
      task.run(watchdog);
      return !stop.isRaised();
    } catch (PlayerFault fault) {
      if (stop.await(SIGNAL_LAG)) {
        return false;
      }
      throw failure(engine, doing, fault.summary());
    } finally {
      done.raise();
    }
  }

  static RunFailedException failure(EngineConfig engine, String doing, String what) {
    return new RunFailedException(
        "Engine \"" + engine.label() + "\" failed " + doing + ": it " + what);
  }

  private static void closeOnSignal(Watchdog watchdog, StopSignal stop, StopSignal done) {
    while (!done.isRaised()) {
      if (stop.await(GLANCE)) {
        watchdog.close();
        return;
      }
    }
  }
}

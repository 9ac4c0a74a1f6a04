package kisen.datagen;

import kisen.error.RunFailedException;
import kisen.game.PlayerFault;
import kisen.tournament.StopSignal;
import kisen.usi.EngineConfig;
import kisen.usi.Watchdog;

/** Work with copies of an engine that a signal can cut short, and that leaves none behind. */
final class EngineWork {
  private EngineWork() {}

  /** Starts engines through the watchdog, and talks to them. */
  interface Job {
    void run(Watchdog watchdog) throws PlayerFault;
  }

  /**
   * Runs a task, and tells whether it finished rather than being stopped.
   *
   * @param doing what a failing engine was doing, as in "failed in genfens"
   */
  static boolean run(EngineConfig engine, String doing, StopSignal stop, Job task) {
    stop.installHandler();
    try (var watchdog = new Watchdog()) {
      return stop.guard(
          () -> {
            try {
              task.run(watchdog);
            } catch (PlayerFault fault) {
              if (!stop.awaitLateSignal()) {
                throw failure(engine, doing, fault.summary());
              }
            }
            return !stop.isRaised();
          },
          watchdog::close);
    }
  }

  static RunFailedException failure(EngineConfig engine, String doing, String what) {
    return new RunFailedException(
        "Engine \"" + engine.label() + "\" failed " + doing + ": it " + what);
  }
}

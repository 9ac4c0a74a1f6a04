package kisen.usi;

import java.time.Duration;
import kisen.shogi.Ending;
import kisen.text.Times;

/** One stretch of waiting for an engine, which the {@link Watchdog} ends if it lasts too long. */
final class EngineWait {
  final Thread thread = Thread.currentThread();

  /** Set as the wait begins, before the watchdog can see it. */
  long startNanos;

  final long limitNanos;

  /** How long the engine then has to obey {@code stop}; with 0 it is killed at the limit. */
  final long graceNanos;

  private final String awaited;

  /** Set by the watchdog once the limit has passed. */
  volatile boolean overdue;

  /** When the watchdog first saw this wait outlast its process, or 0. The watchdog's alone. */
  long orphanedNanos;

  /** When the engine was told to stop. The watchdog's alone. */
  long stoppedNanos;

  /** How long kisen itself was frozen during this wait. The watchdog's alone. */
  long frozenNanos;

  private EngineWait(String awaited, long limitNanos, long graceNanos) {
    this.awaited = awaited;
    this.limitNanos = limitNanos;
    this.graceNanos = graceNanos;
  }

  /** A wait that is a stall if it runs out. {@code awaited} completes "did not". */
  static EngineWait of(String awaited, Duration limit) {
    return new EngineWait(awaited, limit.toNanos(), 0);
  }

  /** A wait for a move on the clock, which is lost on time if it runs out. */
  static EngineWait onTheClock(long allowedNanos, Duration grace) {
    return new EngineWait("move", allowedNanos, grace.toNanos());
  }

  Ending overdueEnding() {
    return graceNanos > 0 ? Ending.TIME_FORFEIT : Ending.STALL;
  }

  String overdueMessage() {
    String seconds = Times.seconds(limitNanos / 1_000_000);
    return "did not " + awaited + " within " + seconds + " s";
  }
}

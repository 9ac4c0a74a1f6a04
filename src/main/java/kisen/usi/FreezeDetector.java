package kisen.usi;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Measures how long kisen itself was not running, as after Ctrl-Z. It has a thread that does
 * nothing else, so that no slow work can be taken for a freeze. Thread-safe.
 */
final class FreezeDetector {
  private static final long LOOK_NANOS = Duration.ofMillis(100).toNanos();

  /** A gap this long between two looks at the clock is a freeze. */
  private static final long FREEZE_NANOS = Duration.ofSeconds(1).toNanos();

  private final Ticker ticker;
  private long lastLookNanos;
  private long frozenNanos;

  FreezeDetector(Ticker ticker) {
    this.ticker = ticker;
    lastLookNanos = ticker.nanos();
  }

  void keepLooking(BooleanSupplier wanted) {
    while (wanted.getAsBoolean()) {
      LockSupport.parkNanos(LOOK_NANOS);
      frozenNanos();
    }
  }

  /** Returns the length of all freezes so far, with one that has only just ended. */
  synchronized long frozenNanos() {
    long now = ticker.nanos();
    if (now - lastLookNanos > FREEZE_NANOS) {
      frozenNanos += now - lastLookNanos;
    }
    lastLookNanos = now;
    return frozenNanos;
  }
}

package kisen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for what another thread or process does. */
public final class Await {
  private Await() {}

  /** Fails if the condition has not come true within a minute. */
  public static void until(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + 60_000_000_000L;
    while (!condition.getAsBoolean()) {
      assertThat(deadline - System.nanoTime()).as("the time left for " + what).isPositive();
      LockSupport.parkNanos(10_000_000);
    }
  }
}

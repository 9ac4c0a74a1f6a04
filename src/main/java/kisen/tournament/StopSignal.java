package kisen.tournament;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** A request to stop, which any thread may raise and which is never taken back. */
public final class StopSignal {
  /** Ctrl-C reaches the engines too, and may kill them this long before kisen hears of it. */
  private static final Duration SIGNAL_LAG = Duration.ofMillis(250);

  private final CountDownLatch raised = new CountDownLatch(1);
  private volatile boolean hasHandler;
  private volatile Runnable onRaise = () -> {};

  public void raise() {
    raised.countDown();
    onRaise.run();
  }

  public boolean isRaised() {
    return raised.getCount() == 0;
  }

  /** Waits for the signal, at most for the given time, and tells whether it is raised. */
  public boolean await(Duration time) {
    try {
      return raised.await(time.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }

  /** Does work that cannot watch the signal. If it is raised meanwhile, {@code abort} ends it. */
  public <T> T guard(Supplier<T> work, Runnable abort) {
    onRaise = abort;
    try {
      if (isRaised()) {
        abort.run();
      }
      return work.get();
    } finally {
      onRaise = () -> {};
    }
  }

  /** Waits for a signal that would explain an engine's death, and tells whether it came. */
  public boolean awaitLateSignal() {
    return await(SIGNAL_LAG);
  }

  /** Promises to end promptly once the signal is raised, so that it is worth waiting for. */
  public void installHandler() {
    hasHandler = true;
  }

  public boolean hasHandler() {
    return hasHandler;
  }
}

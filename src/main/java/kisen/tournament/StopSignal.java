package kisen.tournament;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A request to stop, which any thread may raise and which is never taken back. */
public final class StopSignal {
  private final CountDownLatch raised = new CountDownLatch(1);
  private volatile boolean heeded;

  public void raise() {
    raised.countDown();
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

  /** Promises to end promptly once the signal is raised, so that it is worth waiting for. */
  public void heed() {
    heeded = true;
  }

  public boolean isHeeded() {
    return heeded;
  }
}

package kisen.web;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Carries snapshots from the coordinator to the threads that serve browsers. The coordinator never
 * waits: it takes a snapshot only if one is wanted, and at most once a second for all browsers.
 */
final class ReportFeed {
  private static final long PERIOD_NANOS = Duration.ofSeconds(1).toNanos();

  /** Snapshots get at most one part in so many of the time. A large tune's take seconds. */
  private static final int TIME_DIVISOR = 20;

  /** A browser asks again as soon as it is answered, so one that is silent this long has gone. */
  private static final long GONE_NANOS = Duration.ofSeconds(3).toNanos();

  private volatile CompletableFuture<ReportData> next = new CompletableFuture<>();
  private volatile boolean isWanted;
  private long periodNanos = PERIOD_NANOS;
  private long offeredNanos = System.nanoTime() - GONE_NANOS;

  /** Waits for the next snapshot, or returns the last if the run is over. */
  ReportData await() {
    CompletableFuture<ReportData> awaited = next;
    isWanted = true;
    return awaited.join();
  }

  /** Takes a snapshot if one is due. Only the coordinator calls this and the methods below. */
  void offer(Supplier<ReportData> snapshot) {
    if (isWanted && System.nanoTime() - offeredNanos >= periodNanos) {
      long start = System.nanoTime();
      isWanted = false;
      CompletableFuture<ReportData> awaited = next;
      next = new CompletableFuture<>();
      awaited.complete(snapshot.get());
      offeredNanos = System.nanoTime();
      periodNanos = Math.max(PERIOD_NANOS, TIME_DIVISOR * (offeredNanos - start));
    }
  }

  boolean isWatched() {
    return isWanted || System.nanoTime() - offeredNanos < GONE_NANOS;
  }

  void end(ReportData last) {
    next.complete(last);
  }

  /** Fails the requests that still wait, since the run ended with nothing to show them. */
  void close() {
    next.cancel(false);
  }
}

package kisen.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import kisen.game.Pairing;
import org.jspecify.annotations.Nullable;

/** Hands games out to the slots, and carries their events to the coordinator. Thread-safe. */
final class GameQueue {
  /** Slots wait between games rather than outrun a slow disk or a blocked stdout. */
  private static final int CAPACITY = 4096;

  private static final long POLL_MILLIS = 50;

  /** When games end faster than this, waking for each would take a core from those in play. */
  private static final long BATCH_NANOS = 10_000_000;

  private final GameFeed feed;
  private final StopSignal interrupt;
  private final BlockingQueue<SlotEvent> events = new ArrayBlockingQueue<>(CAPACITY);
  private volatile boolean closed;
  private long lastBatchNanos = System.nanoTime() - BATCH_NANOS;

  GameQueue(GameFeed feed, StopSignal interrupt) {
    this.feed = feed;
    this.interrupt = interrupt;
  }

  /** Returns the next game to play, or null if there is none or the run is ending. */
  @Nullable Pairing nextGame() {
    if (feed.learns()) {
      awaitCoordinator();
    }
    return isOpen() ? feed.next() : null;
  }

  private void awaitCoordinator() {
    var caughtUp = new CountDownLatch(1);
    tell(new SlotEvent.Waiting(caughtUp));
    try {
      while (isOpen() && !caughtUp.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        // The feed is still learning.
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  boolean hasMore() {
    return isOpen() && feed.remaining() > 0;
  }

  boolean isOpen() {
    return !closed && !interrupt.isRaised();
  }

  void close() {
    closed = true;
  }

  /** Passes events on, unless the run is ending: a game that ends after that was cut short. */
  void tell(SlotEvent item) {
    try {
      while (isOpen() && !events.offer(item, POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        // The coordinator is behind.
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns all events so far, after waiting a moment for some if there is none. */
  List<SlotEvent> collect() {
    var batch = new ArrayList<SlotEvent>();
    try {
      if (!feed.learns()) {
        LockSupport.parkNanos(lastBatchNanos + BATCH_NANOS - System.nanoTime());
      }
      SlotEvent first = events.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (first != null) {
        batch.add(first);
        events.drainTo(batch);
        lastBatchNanos = System.nanoTime();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      interrupt.raise();
    }
    return batch;
  }
}

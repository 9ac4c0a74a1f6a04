package kisen.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import kisen.game.Pairing;
import org.jspecify.annotations.Nullable;

/** Hands games out to the slots, and carries their news to the coordinator. Thread-safe. */
final class GameQueue {
  /** Slots wait between games rather than outrun a slow disk or a blocked stdout. */
  private static final int CAPACITY = 1024;

  private static final long POLL_MILLIS = 50;

  /** When games end faster than this, waking for each would take a core from those in play. */
  private static final long BATCH_NANOS = 10_000_000;

  private final Schedule schedule;
  private final GameNumbers taken;
  private final StopSignal interrupt;
  private final BlockingQueue<SlotEvent> news = new ArrayBlockingQueue<>(CAPACITY);
  private volatile boolean closed;
  private long lastBatchNanos = System.nanoTime() - BATCH_NANOS;

  /** Hands out the games that are not among those taken, and adds them to that set. */
  GameQueue(Schedule schedule, GameNumbers taken, StopSignal interrupt) {
    this.schedule = schedule;
    this.taken = taken;
    this.interrupt = interrupt;
  }

  /** Returns the next game to play, or null if there is none or the run is ending. */
  synchronized @Nullable Pairing nextGame() {
    return hasMore() ? schedule.pairing(taken.addNext()) : null;
  }

  synchronized boolean hasMore() {
    return isOpen() && taken.size() < schedule.games();
  }

  boolean isOpen() {
    return !closed && !interrupt.isRaised();
  }

  void close() {
    closed = true;
  }

  /** Passes news on, unless the run is ending: a game that ends after that was cut short. */
  void tell(SlotEvent item) {
    try {
      while (isOpen() && !news.offer(item, POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        // The coordinator is behind.
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns all news so far, after waiting a moment for some if there is none. */
  List<SlotEvent> collect() {
    var batch = new ArrayList<SlotEvent>();
    try {
      LockSupport.parkNanos(lastBatchNanos + BATCH_NANOS - System.nanoTime());
      SlotEvent first = news.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (first != null) {
        batch.add(first);
        news.drainTo(batch);
        lastBatchNanos = System.nanoTime();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      interrupt.raise();
    }
    return batch;
  }
}

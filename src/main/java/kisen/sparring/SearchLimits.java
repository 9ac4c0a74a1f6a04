package kisen.sparring;

import java.util.concurrent.Semaphore;
import kisen.shogi.Side;

/** When one search must end. The thread that reads commands may stop it or start its clock. */
final class SearchLimits {
  private static final long UNLIMITED = Long.MAX_VALUE;

  /** Kept back for the pipe, a garbage collection or a busy machine. */
  private static final long RESERVE_MILLIS = 30;

  private static final int MOVES_TO_PLAN_FOR = 40;
  private static final int NODES_PER_CLOCK_CHECK = 32;

  private final long depth;
  private final long nodes;
  private final long millis;
  private final Semaphore release = new Semaphore(0);
  private volatile long startNanos = System.nanoTime();

  /** While pondering or analysing, the clock stands still and no move may be sent. */
  private volatile boolean waitingForCommand;

  private volatile boolean stopped;

  private SearchLimits(long depth, long nodes, long millis, boolean waitingForCommand) {
    this.depth = depth;
    this.nodes = nodes;
    this.millis = millis;
    this.waitingForCommand = waitingForCommand;
  }

  static SearchLimits ofDepth(int depth) {
    return new SearchLimits(depth, UNLIMITED, UNLIMITED, false);
  }

  static SearchLimits of(ReceivedCommand go, Side mover) {
    return new SearchLimits(
        go.number("depth", UNLIMITED),
        go.number("nodes", UNLIMITED),
        millisToSpend(go, mover),
        go.has("ponder") || go.has("infinite"));
  }

  /** GUIs disagree on whether the clock holds the coming increment, so it is never counted on. */
  static long millisToSpend(ReceivedCommand go, Side mover) {
    if (go.has("movetime")) {
      return go.number("movetime", 0);
    }
    String clock = mover == Side.SENTE ? "btime" : "wtime";
    if (!go.has(clock) && !go.has("byoyomi")) {
      return UNLIMITED;
    }
    long left = go.number(clock, 0);
    long byoyomi = go.number("byoyomi", 0);
    long increment = go.number(mover == Side.SENTE ? "binc" : "winc", 0);
    long moves = Math.max(1, go.number("movestogo", MOVES_TO_PLAN_FOR));
    long planned = left / moves + increment * 3 / 4;
    return Math.max(0, Math.min(planned + byoyomi, left / 2 + byoyomi - RESERVE_MILLIS));
  }

  long depth() {
    return depth;
  }

  boolean areReached(long searched) {
    return searched >= nodes
        || (searched % NODES_PER_CLOCK_CHECK == 0
            && (stopped || (!waitingForCommand && elapsedMillis() >= millis)));
  }

  long elapsedMillis() {
    return (System.nanoTime() - startNanos) / 1_000_000;
  }

  boolean isWaitingForCommand() {
    return waitingForCommand;
  }

  /** Starts the clock of a search that was pondering. */
  void ponderHit() {
    startNanos = System.nanoTime();
    waitingForCommand = false;
    release.release();
  }

  void stop() {
    stopped = true;
    waitingForCommand = false;
    release.release();
  }

  /** Waits until the move may be sent. */
  void awaitRelease() {
    if (waitingForCommand) {
      release.acquireUninterruptibly();
    }
  }
}

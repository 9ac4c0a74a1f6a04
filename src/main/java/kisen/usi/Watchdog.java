package kisen.usi;

import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.HashMap;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import kisen.error.RunFailedException;
import org.jspecify.annotations.Nullable;

/**
 * Starts engines, enforces their deadlines and sees that none outlives it. Thread-safe.
 *
 * <p>A read from a pipe has no timeout and ignores interrupts, so the only way to end one is to end
 * the process. The watchdog never decides a flag fall: the reader times each reply itself.
 */
public final class Watchdog implements AutoCloseable {
  private static final long TICK_NANOS = Duration.ofMillis(25).toNanos();
  private static final long CENSUS_NANOS = Duration.ofSeconds(1).toNanos();

  /** A wrapper script starts its children at once, and the handshake may be long in coming. */
  private static final long FIRST_CENSUS_NANOS = Duration.ofMillis(100).toNanos();

  /** A reader that is still blocked so long after its engine died is given up. */
  private static final long STUCK_NANOS = Duration.ofMillis(750).toNanos();

  /** A gap this long between ticks means that kisen itself was not running. */
  private static final long PAUSE_NANOS = Duration.ofSeconds(1).toNanos();

  private static final long EXIT_MILLIS = 250;

  private final Set<EngineProcess> engines = ConcurrentHashMap.newKeySet();
  private final Consumer<ProcessHandle> onNewProcess;
  private volatile boolean closed;
  private volatile long lastTickNanos = System.nanoTime();
  private volatile long lastPauseEndNanos = lastTickNanos;
  private volatile long nextCensusNanos = lastTickNanos + CENSUS_NANOS;

  public Watchdog() {
    this(process -> {});
  }

  /** The listener hears of each engine before it gets a command, and of each descendant found. */
  public Watchdog(Consumer<ProcessHandle> onNewProcess) {
    this.onNewProcess = onNewProcess;
    Daemons.start("watchdog", this::keepWatch);
  }

  /**
   * Starts an engine, with any further arguments after its own.
   *
   * @throws kisen.error.BadInputException if there is no such program
   * @throws RunFailedException if the system cannot run it, or the watchdog is closed
   */
  public synchronized EngineProcess start(
      EngineCommand command, Charset charset, @Nullable Traffic traffic, String... moreArgs) {
    if (closed) {
      throw new RunFailedException("No engine starts once the run has ended.");
    }
    EngineProcess engine;
    try {
      engine = new EngineProcess(command.processBuilder(moreArgs).start(), charset, this, traffic);
    } catch (IOException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new RunFailedException(
          "Engine \"" + command.program() + "\" cannot start: " + cause.getMessage(), e);
    }
    watch(engine);
    onNewProcess.accept(engine.process.toHandle());
    nextCensusNanos = System.nanoTime() + FIRST_CENSUS_NANOS;
    return engine;
  }

  /** Tells whether kisen was frozen, as by Ctrl-Z, at some time after the given moment. */
  public boolean wasPausedSince(long nanos) {
    return System.nanoTime() - lastTickNanos > PAUSE_NANOS || lastPauseEndNanos - nanos > 0;
  }

  /** Asks every engine to quit, and waits while any runs, up to the limit or until in a hurry. */
  public void dismissAll(Duration limit, BooleanSupplier inAHurry) {
    admitNoMore();
    for (EngineProcess engine : engines) {
      engine.sayGoodbye(engine.isBusy() ? "stop\nquit" : "quit");
    }
    long start = System.nanoTime();
    for (EngineProcess engine : engines) {
      while (!engine.awaitExit(TICK_NANOS / 1_000_000)) {
        long waited = System.nanoTime() - start;
        if (waited > limit.toNanos() || (inAHurry.getAsBoolean() && waited > STUCK_NANOS)) {
          return;
        }
      }
    }
  }

  /** Kills every engine that is left, with its descendants. */
  @Override
  public void close() {
    admitNoMore();
    engines.forEach(EngineProcess::killKnown);
    engines.forEach(engine -> engine.awaitExit(EXIT_MILLIS));
  }

  /** Waits for any start in progress, after which every process that has to end is known. */
  private void admitNoMore() {
    closed = true;
    synchronized (this) {
      noteDescendants();
    }
  }

  /** Finds the descendants of all engines, in one pass over the system's processes. */
  void noteDescendants() {
    var owners = new HashMap<ProcessHandle, EngineProcess>();
    for (EngineProcess engine : engines) {
      if (engine.process.isAlive()) {
        owners.put(engine.process.toHandle(), engine);
      }
    }
    if (owners.isEmpty()) {
      return;
    }
    for (ProcessHandle process : ProcessHandle.current().descendants().toList()) {
      ProcessHandle ancestor = process;
      while (ancestor != null && !owners.containsKey(ancestor)) {
        ancestor = ancestor.parent().orElse(null);
      }
      EngineProcess owner = owners.get(ancestor);
      if (owner != null && !process.equals(ancestor) && owner.descendants.add(process)) {
        onNewProcess.accept(process);
      }
    }
  }

  void watch(EngineProcess engine) {
    engines.add(engine);
  }

  private void keepWatch() {
    while (!closed || !engines.isEmpty()) {
      LockSupport.parkNanos(TICK_NANOS);
      long now = System.nanoTime();
      long pause = now - lastTickNanos > PAUSE_NANOS ? now - lastTickNanos : 0;
      if (pause > 0) {
        lastPauseEndNanos = now;
      }
      lastTickNanos = now;
      for (EngineProcess engine : engines) {
        if (engine.process.isAlive()) {
          enforceDeadline(engine, now, pause);
        } else {
          bury(engine, now);
        }
      }
      if (now - nextCensusNanos > 0) {
        nextCensusNanos = now + CENSUS_NANOS;
        engines.forEach(e -> e.descendants.removeIf(process -> !process.isAlive()));
        noteDescendants();
      }
    }
  }

  /** A pause does not count, since the engine was frozen too, or went unread. */
  private static void enforceDeadline(EngineProcess engine, long now, long pause) {
    Wait wait = engine.current.get();
    if (wait == null) {
      return;
    }
    wait.pausedNanos += pause;
    long late = now - wait.startNanos - wait.pausedNanos - wait.limitNanos;
    if (late <= 0) {
      return;
    }
    boolean warned = wait.overdue;
    wait.overdue = true;
    if (late > wait.graceNanos) {
      engine.kill();
    } else if (!warned) {
      engine.stopSearch(wait);
    }
  }

  /** Ends what a dead engine left behind, and frees whoever still waits for it. */
  private void bury(EngineProcess engine, long now) {
    engine.killKnown();
    Wait wait = engine.current.get();
    if (wait == null) {
      engines.remove(engine);
      if (engine.current.get() != null) {
        watch(engine);
      }
    } else if (wait.orphanedNanos == 0) {
      wait.orphanedNanos = now;
    } else if (now - wait.orphanedNanos > STUCK_NANOS
        && Supervised.canGiveUp(wait.thread)
        && engine.current.compareAndSet(wait, null)) {
      Supervised.giveUp(wait.thread, engine.fault(wait, true));
    }
  }
}

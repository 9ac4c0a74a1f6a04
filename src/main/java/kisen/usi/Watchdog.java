package kisen.usi;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import kisen.error.RunFailedException;
import kisen.os.ProcessMarks;
import kisen.os.ProcessStarter;
import kisen.os.ProgramFormat;
import org.jspecify.annotations.Nullable;

/**
 * Starts engines, enforces their deadlines and sees that none outlives it. Thread-safe.
 *
 * <p>A read from a pipe has no timeout and ignores interrupts, so the only way to end one is to end
 * the process. The watchdog never decides a flag fall: the reader times each reply itself.
 */
public final class Watchdog implements AutoCloseable {
  private static final long TICK_NANOS = Duration.ofMillis(25).toNanos();

  /** A reader that is still blocked so long after its engine died is given up. */
  private static final long STUCK_NANOS = Duration.ofMillis(750).toNanos();

  private static final long EXIT_NANOS = Duration.ofMillis(250).toNanos();

  private static final int CORES = Runtime.getRuntime().availableProcessors();

  final Ticker ticker;

  /** One for each start in progress. More starts than cores would only hold more files open. */
  private final Semaphore starts = new Semaphore(CORES);

  private final Set<EngineProcess> engines = ConcurrentHashMap.newKeySet();

  /** Freezes are a matter of real time, whichever clock times the engines. */
  private final FreezeDetector freezes = new FreezeDetector(Ticker.SYSTEM);

  private final Reaper reaper = new Reaper();
  private volatile boolean closed;

  /** The engines and their descendants, as they were when the last engine had started. */
  private @Nullable Set<ProcessHandle> lastSeen;

  public Watchdog() {
    this(Ticker.SYSTEM);
  }

  public Watchdog(Ticker ticker) {
    this.ticker = ticker;
    DaemonThreads.start("watchdog", this::keepWatch);
    DaemonThreads.start("freeze detector", () -> freezes.keepLooking(this::isNeeded));
  }

  /**
   * Starts an engine, with any further arguments after its own.
   *
   * @throws kisen.error.BadInputException if there is no such program
   * @throws RunFailedException if the system cannot run it, or the watchdog is closed
   */
  public EngineProcess start(
      EngineCommand command,
      Charset charset,
      @Nullable TrafficListener traffic,
      String... moreArgs) {

    ProcessBuilder builder = command.processBuilder(moreArgs);
    String label = reaper.mark(builder);
    starts.acquireUninterruptibly();
    try {
      if (closed) {
        throw new RunFailedException("No engine starts once the run has ended.");
      }
      Process process = ProcessStarter.start(builder, engines.size());
      var engine = new EngineProcess(process, label, charset, this, traffic);
      watch(engine);
      return engine;
    } catch (IOException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      Path program = Path.of(builder.command().get(0)).normalize();
      String objection = ProgramFormat.objection(program);
      throw new RunFailedException(
          ("Engine \"" + command.program() + "\" cannot start: ")
              + (objection == null ? cause.getMessage() : program + " " + objection),
          e);
    } finally {
      starts.release();
    }
  }

  /** Returns how long kisen has been frozen so far, as by Ctrl-Z. */
  public long frozenNanos() {
    return freezes.frozenNanos();
  }

  /** Asks every engine to quit, and waits while any runs, up to the limit or until in a hurry. */
  public void dismissAll(Duration limit, BooleanSupplier inAHurry) {
    if (closed) {
      return;
    }
    admitNoMore();
    long start = ticker.nanos();
    BooleanSupplier outOfTime =
        () -> ticker.nanos() - start > (inAHurry.getAsBoolean() ? STUCK_NANOS : limit.toNanos());
    for (EngineProcess engine : engines) {
      if (!outOfTime.getAsBoolean()) {
        engine.sayGoodbye(engine.isBusy() ? "stop\nquit" : "quit");
      }
    }
    awaitExits(outOfTime);
  }

  /** Kills every engine that is left, and all that engines started. */
  @Override
  public void close() {
    Set<ProcessHandle> known = admitNoMore();
    engines.forEach(EngineProcess::killAlone);
    known.forEach(ProcessHandle::destroyForcibly);
    long start = System.nanoTime();
    awaitExits(() -> System.nanoTime() - start > EXIT_NANOS);
    reaper.reapAll();
  }

  private void awaitExits(BooleanSupplier outOfTime) {
    for (EngineProcess engine : engines) {
      while (!outOfTime.getAsBoolean() && !engine.awaitExit(TICK_NANOS / 1_000_000)) {
        // It is still running.
      }
    }
  }

  /** Waits for any start in progress, and returns the processes that then have to end. */
  private synchronized Set<ProcessHandle> admitNoMore() {
    closed = true;
    if (lastSeen == null) {
      starts.acquireUninterruptibly(CORES);
      starts.release(CORES);
      var handles = new ArrayList<ProcessHandle>();
      engines.forEach(engine -> handles.add(engine.process.toHandle()));
      lastSeen = ProcessMarks.withDescendants(handles);
    }
    return lastSeen;
  }

  void watch(EngineProcess engine) {
    engines.add(engine);
  }

  private boolean isNeeded() {
    return !closed || !engines.isEmpty();
  }

  private void keepWatch() {
    long frozenBefore = 0;
    while (isNeeded()) {
      LockSupport.parkNanos(TICK_NANOS);
      long now = ticker.nanos();
      long frozen = freezes.frozenNanos();
      for (EngineProcess engine : engines) {
        if (engine.process.isAlive()) {
          enforceDeadline(engine, now, frozen - frozenBefore);
        } else {
          cleanUpAfter(engine, now);
        }
      }
      frozenBefore = frozen;
    }
  }

  /** A freeze does not count, since the engine was frozen too, or went unread. */
  private static void enforceDeadline(EngineProcess engine, long now, long freeze) {
    EngineWait wait = engine.current.get();
    if (wait == null) {
      return;
    }
    wait.frozenNanos += freeze;
    long late = now - wait.startNanos - wait.frozenNanos - wait.limitNanos;
    if (late <= 0) {
      return;
    }
    boolean warned = wait.overdue;
    wait.overdue = true;
    if (wait.graceNanos > 0 && !warned) {
      wait.stoppedNanos = now;
      engine.stopSearch(wait);
    } else if (wait.graceNanos == 0 || now - wait.stoppedNanos > wait.graceNanos) {
      engine.kill();
    }
  }

  /** Ends what a dead engine left behind, and frees whoever still waits for it. */
  private void cleanUpAfter(EngineProcess engine, long now) {
    if (!engine.reaped) {
      engine.reaped = true;
      engine.killAlone();
      reaper.reap(engine.label);
    }
    EngineWait wait = engine.current.get();
    if (wait == null) {
      engines.remove(engine);
      if (engine.current.get() != null) {
        watch(engine);
      }
    } else if (wait.orphanedNanos == 0) {
      wait.orphanedNanos = now;
    } else if (now - wait.orphanedNanos > STUCK_NANOS
        && SupervisedThread.canGiveUp(wait.thread)
        && engine.current.compareAndSet(wait, null)) {
      SupervisedThread.giveUp(wait.thread, engine.fault(wait, true));
    }
  }
}

package kisen.usi;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import kisen.game.FaultEvidence;
import kisen.game.PlayerFault;
import kisen.os.ExitCodes;
import kisen.shogi.Ending;
import kisen.usi.TrafficListener.Pipe;
import org.jspecify.annotations.Nullable;

/**
 * A running engine and its pipes. The thread that owns it reads and writes them itself, always
 * within a {@link EngineWait}, so that the {@link Watchdog} can end whatever blocks. After a {@link
 * PlayerFault} the process is dead, and all that it started soon is.
 */
public final class EngineProcess {
  private static final int LAST_LINES = 5;
  private static final long SETTLE_MILLIS = 200;
  private static final long STDERR_LAG_MILLIS = 5;

  final Process process;
  final LineReader lines;

  /** The mark that the engine's children inherit. */
  final String label;

  /** Whether those have been dealt with. The watchdog's alone. */
  boolean reaped;

  /** The wait in progress. Whoever takes it out, its thread or the watchdog, deals with its end. */
  final AtomicReference<@Nullable EngineWait> current = new AtomicReference<>();

  private final Watchdog watchdog;
  private final Charset charset;
  private final OutputStream input;
  private final LineReader errorLines;
  private final Thread errorDrain;
  private final @Nullable TrafficListener traffic;
  private final SentCommands sent = new SentCommands();
  private volatile @Nullable Integer exitStatus;
  private volatile boolean killed;
  private volatile boolean failed;

  /** Whether a search may be running although nobody waits for it. */
  volatile boolean pondering;

  /** Reads and writes that may block. */
  interface Exchange {
    void run() throws IOException;
  }

  EngineProcess(
      Process process,
      String label,
      Charset charset,
      Watchdog watchdog,
      @Nullable TrafficListener traffic) {
    this.label = label;
    this.process = process;
    this.charset = charset;
    this.watchdog = watchdog;
    this.traffic = traffic;
    input = process.getOutputStream();
    lines = new LineReader(process.getInputStream(), charset, traffic, Pipe.STDOUT);
    errorLines = new LineReader(process.getErrorStream(), charset, traffic, Pipe.STDERR);
    errorDrain = DaemonThreads.start("engine stderr", errorLines::drain);
  }

  /** Sends one line, or several, which the engine must take within the limit. */
  public void send(String line, Duration limit) throws PlayerFault {
    during(EngineWait.of("read its input", limit), () -> write(line));
  }

  /**
   * Offers each line of output to {@code isLast} until it accepts one, and returns that line.
   *
   * @param awaited completes "did not", as in "send usiok"
   * @param limit for all of the lines together
   */
  public String readUntil(String awaited, Duration limit, Predicate<String> isLast)
      throws PlayerFault {
    during(
        EngineWait.of(awaited, limit),
        () -> {
          do {
            lines.nextLine();
          } while (!isLast.test(lines.text()));
        });
    return lines.text();
  }

  /** Kills the process and its descendants. Any thread may call it. */
  public void kill() {
    boolean isFirst = process.isAlive() && !killed;
    List<ProcessHandle> descendants = isFirst ? process.descendants().toList() : List.of();
    killAlone();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  void killAlone() {
    killed = true;
    // Process.destroy would also close the pipes, and wait for whoever is blocked on them.
    process.toHandle().destroyForcibly();
  }

  /** Asks the engine to quit, and kills whatever is left of it after the grace period. */
  public void quit(Duration grace) {
    if (process.isAlive() && !killed) {
      sayGoodbye("quit");
      long start = watchdog.ticker.nanos();
      while (!awaitExit(SETTLE_MILLIS) && watchdog.ticker.nanos() - start < grace.toNanos()) {
        // It is still running.
      }
    }
    kill();
  }

  /** Runs an exchange, and turns a broken pipe or a missed deadline into a fault. */
  void during(EngineWait wait, Exchange exchange) throws PlayerFault {
    wait.startNanos = watchdog.ticker.nanos();
    current.set(wait);
    if (killed) {
      // What a dead engine wrote can still be read, but the watchdog may have forgotten it.
      watchdog.watch(this);
    }
    boolean broken = false;
    boolean givenUp;
    try {
      exchange.run();
    } catch (IOException e) {
      broken = true;
    } finally {
      givenUp = !current.compareAndSet(wait, null);
    }
    if (givenUp) {
      throw new SupervisedThread.GivenUp();
    }
    if (broken || (wait.overdue && wait.graceNanos == 0)) {
      boolean exited = awaitExit(SETTLE_MILLIS);
      kill();
      awaitLastWords();
      throw fault(wait, exited);
    }
  }

  void write(String line) throws IOException {
    byte[] bytes = (line + "\n").getBytes(charset);
    write(bytes, bytes.length);
  }

  void write(byte[] bytes, int length) throws IOException {
    synchronized (input) {
      if (traffic != null) {
        traffic.saw(Pipe.STDIN, bytes, 0, length);
      }
      sent.add(bytes, length);
      input.write(bytes, 0, length);
      input.flush();
    }
  }

  /** Sends {@code stop} without blocking, unless the wait is over by then. */
  void stopSearch(EngineWait wait) {
    inBackground(
        () -> {
          synchronized (input) {
            if (current.get() == wait) {
              write("stop");
            }
          }
        });
  }

  /** Sends last commands and ends the input, without blocking. */
  void sayGoodbye(String commands) {
    inBackground(
        () -> {
          write(commands);
          input.close();
        });
  }

  private static void inBackground(Exchange exchange) {
    DaemonThreads.start(
        "engine stdin",
        () -> {
          try {
            exchange.run();
          } catch (IOException e) {
            // The engine is gone, which is all that the command was for.
          }
        });
  }

  /** Tells whether a fault of this process has been thrown. */
  boolean hasFailed() {
    return failed;
  }

  boolean isBusy() {
    return pondering || current.get() != null;
  }

  boolean awaitExit(long millis) {
    try {
      return process.waitFor(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Gives the pipes a moment to deliver what the engine wrote as it died. */
  private void awaitLastWords() {
    Thread outputDrain = DaemonThreads.start("engine stdout", lines::drain);
    try {
      outputDrain.join(SETTLE_MILLIS);
      errorDrain.join(SETTLE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns what has gone through the pipes, with what only the player knows. */
  FaultEvidence evidence(Map<Integer, String> ponders, List<Long> earlierGames) {
    if (!failed) {
      // What it wrote to stderr just before its move may still be on its way.
      awaitExit(STDERR_LAG_MILLIS);
    }
    return new FaultEvidence(
        sent.last(charset),
        lines.last(TextTail.STDOUT),
        errorLines.last(TextTail.STDERR),
        exitStatus,
        ponders,
        earlierGames);
  }

  PlayerFault fault(EngineWait wait, boolean exited) {
    failed = true;
    var last = new ArrayList<>(lines.lastLines(LAST_LINES));
    last.addAll(errorLines.lastLines(LAST_LINES));
    if (wait.overdue) {
      return new PlayerFault(wait.overdueEnding(), wait.overdueMessage(), last);
    }
    exitStatus = exited ? process.exitValue() : null;
    String what =
        exited
            ? "exited with status " + ExitCodes.describe(process.exitValue())
            : "closed its pipes";
    return new PlayerFault(Ending.DISCONNECT, what, last);
  }
}

package kisen.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import kisen.error.RunFailedException;
import kisen.os.ProcessMarks;
import kisen.os.ProcessStarter;
import kisen.tournament.StopSignal;
import org.jspecify.annotations.Nullable;

/** Runs a build or a bench to its end, and leaves nothing of it running beside the games. */
final class LoggedProcess {
  private static final AtomicLong LABELS = new AtomicLong();
  private static final long POLL_MILLIS = 50;
  private static final int TAIL_BYTES = 1 << 16;

  /** A program that does not notice the end of its input may print without end. */
  private static final long MAX_LOG_BYTES = 1 << 28;

  private LoggedProcess() {}

  /**
   * Returns the exit status, or null if the process had to be ended.
   *
   * @throws RunFailedException on an interrupt
   */
  static @Nullable Integer run(
      ProcessBuilder builder, String input, Path log, Duration limit, StopSignal stop)
      throws IOException {
    String label = "tool." + LABELS.incrementAndGet();
    Git.forgetRepository(builder);
    ProcessMarks.mark(builder, label);
    Process process =
        ProcessStarter.start(builder.redirectErrorStream(true).redirectOutput(log.toFile()), 0);
    try {
      send(input, process);
      long start = System.nanoTime();
      while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS) && !stop.isRaised()) {
        if (System.nanoTime() - start > limit.toNanos() || log.toFile().length() > MAX_LOG_BYTES) {
          return null;
        }
      }
      if (stop.isRaised() || (process.exitValue() != 0 && stop.awaitLateSignal())) {
        throw new InterruptedException();
      }
      return process.exitValue();
    } catch (InterruptedException e) {
      throw new RunFailedException("Interrupted while building.", e);
    } finally {
      ProcessMarks.withDescendants(process.isAlive() ? List.of(process.toHandle()) : List.of())
          .forEach(ProcessHandle::destroyForcibly);
      ProcessMarks.kill(label::equals);
    }
  }

  private static void send(String input, Process process) {
    try (var pipe = process.getOutputStream()) {
      pipe.write(input.getBytes(UTF_8));
    } catch (IOException e) {
      // It has ended without reading.
    }
  }

  /** Returns up to so many lines from the end of a log. */
  static List<String> lastLines(Path log, int count) throws IOException {
    try (var file = new RandomAccessFile(log.toFile(), "r")) {
      byte[] tail = new byte[(int) Math.min(TAIL_BYTES, file.length())];
      file.seek(file.length() - tail.length);
      file.readFully(tail);
      List<String> lines = new String(tail, UTF_8).lines().filter(line -> !line.isBlank()).toList();
      return lines.subList(Math.max(0, lines.size() - count), lines.size());
    }
  }
}

package kisen.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import kisen.error.IoFailures;

/**
 * A file beside the journal that lists the run's engines while it lasts, so that a resume can end
 * those that a killed run left behind. Each line is a process id and its start time in
 * milliseconds, since ids are reused. The first is kisen's own. Only the holder of the journal's
 * lock may use it. Thread-safe.
 */
public final class ProcessList implements AutoCloseable {
  /** The JDK derives start times from the time of boot, which the system gives to the second. */
  private static final long START_TOLERANCE_MILLIS = 1000;

  private static final String ROLE = "the list of engines";

  private final Path file;
  private final OutputStream out;

  /** Starts a new list, after ending what the last one names. */
  public ProcessList(Path journal) {
    endLeftovers(journal);
    file = beside(journal);
    try {
      out = Files.newOutputStream(file);
    } catch (IOException e) {
      throw IoFailures.cannotWrite(ROLE, file, e);
    }
    add(ProcessHandle.current());
  }

  /** Kills what an earlier run listed, unless it still runs: this may be a copy of its folder. */
  public static void endLeftovers(Path journal) {
    Path file = beside(journal);
    try {
      List<String> lines = Files.readAllLines(file, ISO_8859_1);
      if (!lines.isEmpty() && find(lines.get(0)).filter(ProcessList::hasChildren).isEmpty()) {
        lines.stream().skip(1).forEach(line -> find(line).ifPresent(ProcessList::killTree));
      }
      Files.delete(file);
    } catch (NoSuchFileException e) {
      // The run ended in good order.
    } catch (IOException e) {
      throw IoFailures.cannotRead(ROLE, file, e);
    }
  }

  public synchronized void add(ProcessHandle process) {
    Optional<Long> start = startMillis(process);
    try {
      if (start.isPresent()) {
        out.write((process.pid() + " " + start.get() + "\n").getBytes(ISO_8859_1));
      }
    } catch (IOException e) {
      // The disk is full, and the journal's next line will stop the run.
    }
  }

  /** Removes the list, once the engines have ended. */
  @Override
  public synchronized void close() {
    try {
      out.close();
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw IoFailures.cannotWrite(ROLE, file, e);
    }
  }

  private static Path beside(Path journal) {
    return journal.resolveSibling(journal.getFileName() + ".pids");
  }

  private static Optional<ProcessHandle> find(String line) {
    if (!line.matches("\\d{1,18} \\d{1,18}")) {
      return Optional.empty();
    }
    String[] fields = line.split(" ");
    return ProcessHandle.of(Long.parseLong(fields[0]))
        .filter(process -> startedAt(process, Long.parseLong(fields[1])));
  }

  /** A killed kisen that nobody has waited for yet still exists, but has lost its children. */
  private static boolean hasChildren(ProcessHandle process) {
    return process.children().findAny().isPresent();
  }

  private static boolean startedAt(ProcessHandle process, long millis) {
    return startMillis(process)
        .filter(start -> Math.abs(start - millis) <= START_TOLERANCE_MILLIS)
        .isPresent();
  }

  private static Optional<Long> startMillis(ProcessHandle process) {
    return process.info().startInstant().map(Instant::toEpochMilli);
  }

  private static void killTree(ProcessHandle process) {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }
}

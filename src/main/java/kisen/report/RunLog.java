package kisen.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.GZIPOutputStream;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.io.HeldFile;
import kisen.shogi.Outcome;
import kisen.text.Bytes;
import kisen.text.Printable;
import kisen.tournament.TournamentListener;
import kisen.usi.EngineConfig;
import kisen.usi.TrafficListener;
import org.jspecify.annotations.Nullable;

/**
 * The file that {@code -log} keeps. Other threads only queue a copy of their bytes, with no lock.
 * The coordinator turns them into lines and writes them, so that no engine's clock runs meanwhile.
 */
public final class RunLog implements TournamentListener, AutoCloseable {
  /** An engine that floods faster than the disk takes it loses lines, not the run its memory. */
  private static final int MAX_QUEUED_BYTES = 8 << 20;

  /** The memory that an entry takes besides its bytes. */
  private static final int ENTRY_BYTES = 64;

  /** A compressed log is a row of whole gzip members, so that a kill leaves it readable. */
  private static final long MEMBER_NANOS = Duration.ofMillis(200).toNanos();

  private final LogConfig config;
  private final OutputStream file;
  private final Queue<QueuedLine> queue = new ConcurrentLinkedQueue<>();
  private final AtomicLong queuedBytes = new AtomicLong();
  private final AtomicLong droppedBytes = new AtomicLong();
  private final AtomicLong processes = new AtomicLong();
  private final LogLines lines = new LogLines();
  private long writtenNanos = System.nanoTime() - MEMBER_NANOS;

  /** How much is logged, from the most to the least. */
  public enum Level {
    TRACE,
    INFO,
    WARN,
    ERR,
    FATAL
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record QueuedLine(long nanos, LogLines.Source source, byte[] bytes) {}

  /** Opens the log. A resumed run always appends. */
  public RunLog(LogConfig config, boolean resumed) {
    this.config = config;
    try {
      HeldFile.createFolderOf(config.path());
      var mode = config.append() || resumed ? APPEND : TRUNCATE_EXISTING;
      file = Files.newOutputStream(config.path(), CREATE, mode);
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot write the log " + config.path() + ": " + IoFailures.reason(e), e);
    }
  }

  public void add(Level level, String text) {
    if (level.compareTo(config.level()) >= 0) {
      byte[] bytes = (Printable.line(text) + "\n").getBytes(UTF_8);
      enqueue(new LogLines.Source("[" + level + "] ", UTF_8, false), bytes, 0, bytes.length);
    }
  }

  /** Returns the listener for a new process of the engine, or null if none is wanted. */
  public @Nullable TrafficListener traffic(EngineConfig engine) {
    if (!config.engines()) {
      return null;
    }
    String name = Printable.line(engine.label()) + "(" + processes.incrementAndGet() + ")";
    var sent = new LogLines.Source(name + " <--- ", engine.encoding(), true);
    var received = new LogLines.Source(name + " ---> ", engine.encoding(), true);
    var complained = new LogLines.Source(name + " -!-> ", engine.encoding(), true);
    return (pipe, bytes, from, to) ->
        enqueue(
            switch (pipe) {
              case STDIN -> sent;
              case STDOUT -> received;
              case STDERR -> complained;
            },
            bytes,
            from,
            to);
  }

  @Override
  public void gameStarted(Pairing pairing) {
    add(Level.TRACE, "Game " + pairing.number() + " starts");
  }

  @Override
  public void gameFinished(GameRecord game) {
    Outcome outcome = game.outcome();
    add(
        Level.INFO,
        "Game " + game.pairing().number() + " ends " + outcome.result() + " " + outcome.ending());
  }

  private void enqueue(LogLines.Source source, byte[] bytes, int from, int to) {
    if (queuedBytes.get() > MAX_QUEUED_BYTES) {
      droppedBytes.addAndGet(to - from);
    } else {
      queuedBytes.addAndGet(to - from + ENTRY_BYTES);
      queue.add(new QueuedLine(System.nanoTime(), source, Arrays.copyOfRange(bytes, from, to)));
    }
  }

  @Override
  public void flush() {
    lines.setClock(Instant.now(), System.nanoTime());
    long taken = 0;
    for (QueuedLine entry = queue.poll(); entry != null; entry = queue.poll()) {
      lines.add(entry.nanos, entry.source, entry.bytes);
      taken += entry.bytes.length + ENTRY_BYTES;
    }
    queuedBytes.addAndGet(-taken);
    long dropped = droppedBytes.getAndSet(0);
    if (dropped > 0) {
      add(Level.FATAL, dropped + " bytes came too fast to be logged");
    }
    if (!config.compress() || System.nanoTime() - writtenNanos >= MEMBER_NANOS) {
      write();
    }
  }

  private void write() {
    if (lines.text().length() == 0) {
      return;
    }
    try {
      Bytes text = lines.text();
      if (config.compress()) {
        var member = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(member, 1 << 16)) {
          gzip.write(text.array(), 0, text.length());
        }
        member.writeTo(file);
      } else {
        file.write(text.array(), 0, text.length());
      }
      text.clear();
      writtenNanos = System.nanoTime();
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the log", config.path(), e);
    }
  }

  @Override
  public void close() {
    try (file) {
      flush();
      write();
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the log", config.path(), e);
    }
  }
}

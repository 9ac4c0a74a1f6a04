package kisen.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.zip.GZIPOutputStream;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.text.Printable;
import kisen.tournament.TournamentListener;
import kisen.usi.Traffic;
import org.jspecify.annotations.Nullable;

/**
 * The file that {@code -log} keeps. Any thread may add lines, which only go to a buffer; the
 * coordinator writes them out, so that no engine's clock runs while the disk is waited for.
 */
public final class RunLog implements TournamentListener, AutoCloseable {
  /** An engine that floods faster than the disk takes it loses lines, not the run its memory. */
  private static final int MAX_BUFFERED_CHARS = 8 << 20;

  private final Config config;
  private final OutputStream file;
  private StringBuilder buffer = new StringBuilder();
  private long dropped;
  private long stampedSecond;
  private String stamp = "";
  private int processes;

  /** How much is logged, from the most to the least. */
  public enum Level {
    TRACE,
    INFO,
    WARN,
    ERR,
    FATAL
  }

  /** What to log and where. {@code engines} adds every line to and from the engines. */
  public record Config(Path file, Level level, boolean engines, boolean append, boolean compress) {
    /** Returns the file that is written. */
    public Path path() {
      boolean addsSuffix = compress && !file.toString().endsWith(".gz");
      return addsSuffix ? file.resolveSibling(file.getFileName() + ".gz") : file;
    }
  }

  /** Opens the log. A resumed run always appends. */
  public RunLog(Config config, boolean resumed) {
    this.config = config;
    try {
      Path folder = config.path().getParent();
      if (folder != null && !Files.exists(folder)) {
        Files.createDirectories(folder);
      }
      var mode = config.append() || resumed ? APPEND : TRUNCATE_EXISTING;
      OutputStream plain = Files.newOutputStream(config.path(), CREATE, mode);
      file = config.compress() ? new GZIPOutputStream(plain, 1 << 16, true) : plain;
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot write the log " + config.path() + ": " + IoFailures.reason(e), e);
    }
  }

  public void add(Level level, String text) {
    if (level.compareTo(config.level()) >= 0) {
      append("[" + level + "] ", text);
    }
  }

  /** Returns the listener for a new process of the named engine, or null if none is wanted. */
  public synchronized @Nullable Traffic traffic(String name) {
    if (!config.engines()) {
      return null;
    }
    String engine = Printable.line(name) + "(" + ++processes + ")";
    String sent = engine + " <--- ";
    String received = engine + " ---> ";
    String complained = engine + " -!-> ";
    return (pipe, line) ->
        append(
            switch (pipe) {
              case STDIN -> sent;
              case STDOUT -> received;
              case STDERR -> complained;
            },
            line);
  }

  @Override
  public void gameStarted(Pairing pairing) {
    add(Level.TRACE, "Game " + pairing.number() + " starts");
  }

  @Override
  public void gameFinished(GameRecord game) {
    add(
        Level.INFO,
        "Game "
            + game.pairing().number()
            + " ends "
            + game.outcome().result()
            + " "
            + game.outcome().ending());
  }

  private void append(String source, String text) {
    Instant now = Instant.now();
    String line = Printable.line(text);
    synchronized (this) {
      if (buffer.length() > MAX_BUFFERED_CHARS) {
        dropped++;
        return;
      }
      if (now.getEpochSecond() != stampedSecond) {
        stampedSecond = now.getEpochSecond();
        stamp = Instant.ofEpochSecond(stampedSecond).toString().replace("Z", "");
      }
      // A leading 1 keeps the zeros of the microseconds, and then becomes the decimal point.
      int point = buffer.append(stamp).length();
      buffer.append(1_000_000 + now.getNano() / 1000).setCharAt(point, '.');
      buffer.append("Z ").append(source).append(line).append('\n');
    }
  }

  @Override
  public void flush() {
    StringBuilder full;
    synchronized (this) {
      if (buffer.isEmpty()) {
        return;
      }
      full = dropped == 0 ? buffer : buffer.append(dropped).append(" lines did not fit\n");
      buffer = new StringBuilder(Math.min(full.length(), 1 << 20));
      dropped = 0;
    }
    try {
      file.write(full.toString().getBytes(UTF_8));
      file.flush();
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the log", config.path(), e);
    }
  }

  @Override
  public void close() {
    try (file) {
      flush();
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the log", config.path(), e);
    }
  }
}

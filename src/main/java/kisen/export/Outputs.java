package kisen.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.error.RunFailedException;
import kisen.game.GameRecord;
import kisen.tournament.Run;
import kisen.tournament.TournamentListener;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * All the files that a run writes its games to. It belongs to the coordinator's thread.
 *
 * <p>After a failed write nothing more is written, so the last {@link #marks} stay true.
 */
public final class Outputs implements TournamentListener, AutoCloseable {
  private final OutputsConfig config;
  private final List<Entry> entries = new ArrayList<>();
  private @Nullable RunFailedException failure;

  private record Entry(Destination destination, Path path, Output output) {}

  private interface Step {
    void take(Entry entry) throws IOException;
  }

  private Outputs(OutputsConfig config) {
    this.config = config;
  }

  /**
   * Opens or creates the files of a new run.
   *
   * @throws BadInputException if any cannot be written, in which case none has lost a byte
   */
  public static Outputs create(OutputsConfig config, Run run) {
    Outputs outputs = open(config, run);
    outputs.prepare(
        entry -> {
          if (entry.destination().append()) {
            entry.output().checkAppendable();
          }
        });
    outputs.prepare(
        entry -> {
          if (!entry.destination().append()) {
            entry.output().truncate();
          }
        });
    return outputs;
  }

  /**
   * Opens the files of a run that goes on. Every game of its journal must then be passed to {@link
   * #restore}, in the journal's order, before anything else is done.
   *
   * @param firstMarks what {@link #marks} gave before the first game, or nothing if that is lost
   * @param lastMarks what it gave last, likewise
   */
  public static Outputs reopen(
      OutputsConfig config,
      Run run,
      List<String> firstMarks,
      List<String> lastMarks,
      Consumer<String> warn) {
    Outputs outputs = open(config, run);
    outputs.prepare(
        entry -> {
          int index = outputs.entries.indexOf(entry);
          entry.output().resume(mark(firstMarks, index), mark(lastMarks, index), warn);
        });
    return outputs;
  }

  private static Mark mark(List<String> marks, int index) {
    return index < marks.size() ? Mark.parse(marks.get(index)) : Mark.START;
  }

  private static Outputs open(OutputsConfig config, Run run) {
    var outputs = new Outputs(config);
    for (Destination destination : config.destinations()) {
      Path path = destination.path(run.start());
      try {
        refuseIfBook(path, run.config().openings().file());
        outputs.refuseIfOpen(path);
        outputs.entries.add(new Entry(destination, path, open(destination, path, config, run)));
      } catch (IOException e) {
        throw outputs.refusal(destination, path, e);
      }
    }
    return outputs;
  }

  private static Output open(Destination destination, Path path, OutputsConfig config, Run run)
      throws IOException {
    Path folder = destination.format() == Format.KIF ? path : path.getParent();
    if (folder != null && !Files.exists(folder)) {
      Files.createDirectories(folder);
    }
    return switch (destination.format()) {
      case PGN -> new FileOutput(path, new PgnRenderer(run, config.pgn()));
      case EPD -> new FileOutput(path, new EpdRenderer());
      case KIF -> new KifFolder(path, run, config.kifInUtf8());
      case CSA -> new FileOutput(path, new CsaRenderer(run));
      case PSV -> new FileOutput(path, new TrainingRenderer(run, TrainingFormat.PSV));
      case HCPE -> new FileOutput(path, new TrainingRenderer(run, TrainingFormat.HCPE));
    };
  }

  /** Games written to the book, or into a folder that serves as one, would change it. */
  private static void refuseIfBook(Path path, @Nullable Path book) throws IOException {
    if (book == null || !Files.exists(book)) {
      return;
    }
    if (Files.exists(path) && Files.isSameFile(path, book)) {
      throw new IOException("it is the book too. Write the games elsewhere.");
    }
    if (Files.isDirectory(book) && book.normalize().equals(path.normalize().getParent())) {
      throw new IOException("its folder is the book. Write the games elsewhere.");
    }
  }

  private void refuseIfOpen(Path path) throws IOException {
    for (Entry entry : entries) {
      if (Files.isRegularFile(path) && Files.isSameFile(path, entry.path())) {
        throw new IOException(
            "it is "
                + entry.destination().format().role()
                + " too. Give each output its own file.");
      }
    }
  }

  private void prepare(Step step) {
    for (Entry entry : entries) {
      try {
        step.take(entry);
      } catch (IOException e) {
        throw refusal(entry.destination(), entry.path(), e);
      }
    }
  }

  private BadInputException refusal(Destination destination, Path path, IOException e) {
    close();
    return new BadInputException(
        String.valueOf(IoFailures.cannotWrite(destination.format().role(), path, e).getMessage()),
        e);
  }

  /** Takes the journal's next game on a resume, and writes it where it is missing. */
  public void restore(GameRecord game) {
    write(entry -> entry.output().restore(game));
  }

  @Override
  public void gameFinished(GameRecord game) {
    write(entry -> entry.output().add(game));
  }

  @Override
  public void flush() {
    write(entry -> entry.output().flush());
  }

  /** Flushes, and returns for each output a short ASCII text that says how far it has come. */
  public List<String> marks() {
    flush();
    var marks = new ArrayList<String>();
    write(entry -> marks.add(entry.output().mark().toString()));
    return marks;
  }

  /** Flushes, and returns what {@code -crc32} prints, in Fastchess's words. */
  public List<String> checksumLines() {
    var lines = new ArrayList<String>();
    if (config.pgnChecksum()) {
      flush();
      write(
          entry -> {
            if (entry.destination().format() == Format.PGN && Files.isRegularFile(entry.path())) {
              long crc = FileUtils.checksumCRC32(entry.path().toFile());
              lines.add("File " + entry.path() + " has CRC32: 0x" + Long.toHexString(crc));
            }
          });
    }
    return lines;
  }

  private void write(Step step) {
    if (failure != null) {
      throw new RunFailedException(String.valueOf(failure.getMessage()), failure);
    }
    for (Entry entry : entries) {
      try {
        step.take(entry);
      } catch (IOException e) {
        failure = IoFailures.cannotWrite(entry.destination().format().role(), entry.path(), e);
        throw failure;
      }
    }
  }

  /** Flushes, unless a write has failed before, and closes the files. */
  @Override
  public void close() {
    RunFailedException failed = null;
    for (Entry entry : entries) {
      try (Output output = entry.output()) {
        if (failure == null) {
          output.flush();
        }
      } catch (IOException e) {
        failed = IoFailures.cannotWrite(entry.destination().format().role(), entry.path(), e);
      }
    }
    if (failed != null) {
      throw failed;
    }
  }
}

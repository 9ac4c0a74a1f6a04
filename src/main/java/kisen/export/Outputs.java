package kisen.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.error.RunFailedException;
import kisen.game.GameRecord;
import kisen.training.PositionFilter;
import kisen.training.PositionSelector;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * All the files that a run writes its games to. It belongs to the coordinator's thread.
 *
 * <p>After a failed write nothing more is written, so the last marks stay true.
 */
public final class Outputs implements AutoCloseable {
  /** With so many bytes waiting, it is time to write. */
  private static final int MAX_WAITING_BYTES = 1 << 20;

  private final OutputsConfig config;
  private final List<OpenOutput> entries = new ArrayList<>();
  private @Nullable RunFailedException failure;

  /** The outputs that are mended together share it, since it may take hundreds of megabytes. */
  private @Nullable PositionSelector repairSelector;

  private record OpenOutput(int index, Destination destination, Output output) {}

  private interface OutputAction {
    void take(OpenOutput entry) throws IOException;
  }

  private interface Inspection {
    Output.@Nullable Repair of(Output output) throws IOException;
  }

  /** Touches no file. {@link #create} or {@link #reopen} does that. */
  public Outputs(OutputsConfig config, RunHeading run) {
    this(config, run, new PositionSelector(PositionFilter.NONE, false, run.gamesPerPass()));
  }

  /** All training data shares the selector, which the caller may show each game first. */
  public Outputs(OutputsConfig config, RunHeading run, PositionSelector positions) {
    this.config = config;
    for (Destination destination : config.destinations()) {
      entries.add(new OpenOutput(entries.size(), destination, output(destination, run, positions)));
    }
  }

  private Output output(Destination destination, RunHeading run, PositionSelector positions) {
    if (destination.format() == OutputFormat.KIF) {
      return new KifFolder(destination.path(), run, config.kifInUtf8());
    }
    return new FileOutput(
        destination.path(),
        run.runId(),
        Renderer.of(destination, run, config.pgn(), () -> positions),
        () -> Renderer.of(destination, run, config.pgn(), () -> repairSelector(positions)));
  }

  private PositionSelector repairSelector(PositionSelector ofRun) {
    if (repairSelector == null) {
      repairSelector = ofRun.restarted();
    }
    return repairSelector;
  }

  /**
   * Opens or creates the files of a new run, and returns their first marks.
   *
   * @throws BadInputException if any cannot be written, in which case none has lost a byte
   */
  public List<OutputMark> create() {
    prepare(entry -> entry.output.open());
    prepare(
        entry -> {
          if (entry.destination.append()) {
            entry.output.checkAppendable();
          }
        });
    var marks = new ArrayList<OutputMark>();
    prepare(entry -> marks.add(entry.output.begin(entry.destination.append())));
    return marks;
  }

  /**
   * Prepares to hear all games of a journal, after which comes {@link #reopen}.
   *
   * @param last the journal's last marks, or none
   */
  public void expect(List<OutputMark> first, List<OutputMark> last) {
    for (OpenOutput entry : entries) {
      entry.output.expect(
          entry.index < first.size() ? first.get(entry.index) : OutputMark.atStart(0, 0),
          entry.index < last.size() ? last.get(entry.index) : null);
    }
  }

  /**
   * Opens the files of a run that goes on, and mends them.
   *
   * @param markedGames how many games stand before the journal's last marks
   */
  public void reopen(long markedGames, SavedGames journal, Consumer<String> warn) {
    prepare(entry -> entry.output.open());
    repair(output -> output.resume(markedGames, journal, warn), journal);
  }

  /** Brings back the files that have been removed or replaced. */
  public void keepInPlace(SavedGames journal, Consumer<String> warn) {
    repair(output -> output.keepInPlace(journal, warn), journal);
  }

  /** See {@link Output#countFiles}. */
  public void countFiles() {
    entries.forEach(entry -> entry.output.countFiles());
  }

  private void repair(Inspection inspection, SavedGames journal) {
    var repairs = new ArrayList<Output.@Nullable Repair>();
    forEach(entry -> repairs.add(inspection.of(entry.output)));
    repairSelector = null;
    if (Collections.frequency(repairs, null) < repairs.size()) {
      repairs.replaceAll(repair -> repair != null ? repair : game -> {});
      journal.replay(
          game -> forEach(entry -> Objects.requireNonNull(repairs.get(entry.index)).add(game)));
      forEach(entry -> Objects.requireNonNull(repairs.get(entry.index)).finish());
    }
  }

  /** Takes a game, which may wait for the next {@link #write}. */
  public void add(GameRecord game) {
    forEach(entry -> entry.output.add(game));
  }

  public boolean hasWaiting() {
    return waitingBytes() > 0;
  }

  /** Tells whether so much waits that it should be written now. */
  public boolean isFull() {
    return waitingBytes() >= MAX_WAITING_BYTES;
  }

  private long waitingBytes() {
    long bytes = 0;
    for (OpenOutput entry : entries) {
      bytes += entry.output.waitingBytes();
    }
    return bytes;
  }

  /** Syncs what is written, and says what the next {@link #write} will add to each output. */
  public List<OutputMark> plan() {
    var marks = new ArrayList<OutputMark>();
    forEach(entry -> marks.add(entry.output.plan()));
    return marks;
  }

  /** Writes the games that wait, and tells whether they all went where the plan said. */
  public boolean write() {
    var asPlanned = new ArrayList<Boolean>();
    forEach(entry -> asPlanned.add(entry.output.write()));
    return !asPlanned.contains(false);
  }

  /** Returns what {@code -crc32} prints, in Fastchess's words. */
  public List<String> checksumLines() {
    var lines = new ArrayList<String>();
    if (config.pgnChecksum() && failure == null) {
      forEach(
          entry -> {
            Path path = entry.destination.path();
            if (entry.destination.format() == OutputFormat.PGN && Files.isRegularFile(path)) {
              long crc = FileUtils.checksumCRC32(path.toFile());
              lines.add("File " + path + " has CRC32: 0x" + Long.toHexString(crc));
            }
          });
    }
    return lines;
  }

  private void prepare(OutputAction step) {
    try {
      forEach(step);
    } catch (RunFailedException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  private void forEach(OutputAction step) {
    if (failure != null) {
      throw new RunFailedException(String.valueOf(failure.getMessage()), failure);
    }
    for (OpenOutput entry : entries) {
      try {
        step.take(entry);
      } catch (IOException e) {
        failure =
            IoFailures.cannotWrite(entry.destination.format().role(), entry.destination.path(), e);
        throw failure;
      }
    }
  }

  /** Closes the files. Games that still wait are not written. */
  @Override
  public void close() {
    failure = null;
    forEach(entry -> entry.output.close());
  }
}

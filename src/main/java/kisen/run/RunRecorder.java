package kisen.run;

import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import kisen.error.IoFailures;
import kisen.export.Outputs;
import kisen.export.SavedGames;
import kisen.game.GameRecord;
import kisen.io.HeldFile;
import kisen.journal.Checkpoint;
import kisen.journal.Journal;
import kisen.journal.JournalReader;
import kisen.journal.RelativePaths;
import kisen.stats.Verdict;
import kisen.tournament.TournamentListener;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a run's files up to date and in place. It belongs to the coordinator's thread.
 *
 * <p>Each game goes to the journal at once. About once a second the journal gets a checkpoint and
 * is synced, and only then do the outputs get those games. So whatever a kill or a power cut
 * leaves, the journal says what the outputs may hold.
 */
final class RunRecorder implements TournamentListener, SavedGames, AutoCloseable {
  private static final long PERIOD_NANOS = Duration.ofSeconds(1).toNanos();

  private final RunSpec spec;
  private final @Nullable Journal journal;
  private final Outputs outputs;
  private final RunEngines engines;
  private final SourceFeed feed;
  private final RunNotices notices;

  /** The checkpoint that a resume found, and what the next is to say besides the marks. */
  private Checkpoint last = Checkpoint.NONE;

  private long raisedRounds;

  private final Map<String, String> accepted = new LinkedHashMap<>();

  private @Nullable HeldFile openings;
  private boolean hasNewGames;
  private long savedNanos = System.nanoTime() - PERIOD_NANOS;
  private long lookedNanos = System.nanoTime();

  RunRecorder(
      RunHeader header,
      @Nullable Journal journal,
      RunEngines engines,
      SourceFeed feed,
      RunNotices notices) {
    spec = header.spec();
    this.journal = journal;
    this.engines = engines;
    this.feed = feed;
    this.notices = notices;
    outputs = new Outputs(spec.outputs(), header.heading());
  }

  /** Opens the outputs of a new run, and writes its header. */
  void begin(RunHeader header) {
    RunHeader whole = header.withMarks(outputs.create());
    if (journal != null) {
      journal.writeHeader(whole.stored());
    }
  }

  /** Prepares to hear the games of the journal, which {@link #resume} then follows. */
  void expect(RunHeader header, Checkpoint last, long rounds) {
    outputs.expect(header.marks(), Objects.requireNonNullElse(last.marks(), List.of()));
    this.last = last;
    raisedRounds = rounds;
    accepted.putAll(last.accepted());
  }

  /** Mends the journal and the outputs. */
  void resume(Journal open, RunHeader header, JournalReader.Scan replay, boolean needsNewHeader) {
    open.continueAfter(replay);
    if (needsNewHeader || replay.hasZeros()) {
      open.rewrite(header.stored(), spec.folder());
    }
    outputs.reopen(replay.markedGames(), this, notices::mended);
  }

  /** Returns the new fingerprints that the user allowed, for the caller to add to. */
  Map<String, String> accepted() {
    if (journal != null) {
      var paths = RelativePaths.of(journal.path(), spec.folder());
      engines.amendedFiles().forEach((file, content) -> accepted.put(paths.store(file), content));
    }
    return accepted;
  }

  void write(GameRecord game) {
    if (journal != null) {
      journal.write(game);
    }
    hasNewGames = true;
  }

  @Override
  public void gameFinished(GameRecord game) {
    outputs.add(game);
  }

  @Override
  public void flush() {
    long now = System.nanoTime();
    // A worker reads the PGN as soon as the console says that a game is over.
    boolean isDue = now - savedNanos >= PERIOD_NANOS || outputs.isFull() || spec.forWorker();
    if (now - lookedNanos >= PERIOD_NANOS || (journal != null && hasNewGames && isDue)) {
      keepInPlace();
    }
    if (hasNewGames && (isDue || journal == null)) {
      save();
    }
  }

  void keepInPlace() {
    lookedNanos = System.nanoTime();
    if (journal != null) {
      journal.keepInPlace(notices::mended);
      RunFolder.hideFromGit(journal.path());
      keepOpenings(journal.path());
    }
    engines.keepInPlace();
    outputs.keepInPlace(this, notices::mended);
  }

  /** Also makes the checks that would take too long to make every second. */
  void keepInPlaceAtTheEnd() {
    outputs.countFiles();
    keepInPlace();
  }

  private void keepOpenings(Path journal) {
    if (spec.genfens() != null) {
      Path file = GeneratedBook.beside(journal);
      try {
        openings =
            openings != null
                ? openings.keepInPlace()
                : Files.exists(file) ? HeldFile.open(file, READ) : null;
      } catch (IOException e) {
        throw IoFailures.cannotWrite("the openings", file, e);
      }
    }
  }

  /** Saves if a resume has games for the outputs, or has changed what a checkpoint says. */
  void saveIfAny() {
    if (outputs.hasWaiting()
        || raisedRounds != last.rounds()
        || !accepted().equals(last.accepted())) {
      save();
    }
  }

  /** Brings the disk up to date. */
  void save() {
    if (journal != null && journal.isCut()) {
      // The outputs are now the only record.
      outputs.write();
    }
    if (journal != null) {
      journal.write(checkpoint(), null);
      journal.sync();
    }
    if (!outputs.write() && journal != null) {
      // Another run got its bytes in first.
      save();
    }
    hasNewGames = false;
    savedNanos = System.nanoTime();
  }

  /** Ends with a checkpoint that has whole outputs and any report in JSON, and with any verdict. */
  void finish(@Nullable Verdict verdict, @Nullable String report, @Nullable String failure) {
    if (journal != null) {
      try {
        journal.write(checkpoint().withFailure(failure), report);
        if (verdict != null) {
          journal.write(verdict);
        }
      } finally {
        journal.sync();
      }
    }
  }

  private Checkpoint checkpoint() {
    return new Checkpoint(outputs.plan(), raisedRounds, accepted());
  }

  List<String> checksumLines() {
    return outputs.checksumLines();
  }

  @Override
  public void replay(Consumer<GameRecord> games) {
    if (journal != null) {
      journal.reader().replay(game -> null, games);
    }
  }

  @Override
  public boolean isKept() {
    return journal != null;
  }

  @Override
  public boolean has(long number) {
    return feed.isTaken(number);
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(openings);
    outputs.close();
  }
}

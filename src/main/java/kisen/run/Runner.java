package kisen.run;

import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import kisen.book.Book;
import kisen.book.OpeningsConfig;
import kisen.datagen.GenfensConfig;
import kisen.error.BadInputException;
import kisen.journal.Checkpoint;
import kisen.journal.Journal;
import kisen.journal.JournalReader;
import kisen.os.ProcessMarks;
import kisen.tournament.TournamentConfig;
import org.jspecify.annotations.Nullable;

/**
 * Plays a run, new or resumed, in one order: check the files, replay the journal, start the engines
 * as far as {@code readyok}, open the outputs, and play. So a run that is refused, or whose engines
 * cannot start, writes nothing. It prints nothing either: a {@link RunObserver} may.
 */
public final class Runner {
  private final RunSpec spec;
  private final RunOptions options;
  private final RunNotices notices;
  private final RunEngines engines;
  private final long startNanos;

  private Runner(RunSpec spec, RunOptions options, RunNotices notices, RunEngines engines) {
    this.spec = spec;
    this.options = options;
    this.notices = notices;
    this.engines = engines;
    startNanos = options.ticker.nanos();
  }

  /**
   * Starts a new run, and returns when it is complete or stopped.
   *
   * @throws BadInputException if a file is wrong, in which case no game was played
   * @throws RunFailedException if the run cannot go on
   */
  public static RunResult start(RunSpec spec, RunOptions options) {
    return with(spec, options, options.journal, false, Runner::startNew);
  }

  /** Plays the games that a journal lacks. It returns and throws as {@link #start} does. */
  public static RunResult resume(Path path, RunOptions options) {
    try (Journal journal = Journal.reopen(path)) {
      ProcessMarks.killOrphans();
      var stored = new StoredRun(journal.reader(), options.migration);
      RunHeader header = amended(stored, options);
      return with(
          header.spec(), options, path, true, runner -> runner.goOn(header, stored, journal));
    }
  }

  private static RunResult with(
      RunSpec spec,
      RunOptions options,
      @Nullable Path journal,
      boolean resumed,
      Function<Runner, RunResult> work) {
    options.observer.opened(spec);
    spec.checkFiles(journal);
    try (var notices = new RunNotices(spec, options.observer, resumed);
        var engines = new RunEngines(spec, options, notices)) {
      return work.apply(new Runner(spec, options, notices, engines));
    }
  }

  /** A run in format 1 keeps its way of counting only if it has nothing left to play. */
  private static RunHeader amended(StoredRun stored, RunOptions options) {
    TournamentConfig saved = stored.spec().match();
    TournamentConfig match = options.amendment.apply(saved);
    long rounds = match.schedule().rounds();
    RunHeader header =
        rounds == saved.schedule().rounds() ? stored.header() : stored.header().withRounds(rounds);
    header = header.withMatch(match);
    if (match.scoring().legacy() != null) {
      var state = new RunState(header);
      stored.replay(state, note -> {});
      if (!state.standings().isComplete()) {
        header = header.withMatch(match.withScoring(match.scoring().withLegacy(null)));
      }
    }
    return header;
  }

  private RunResult startNew() {
    var start = OffsetDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MILLIS);
    if (options.journal != null && options.journal.toFile().length() > 0) {
      throw taken(options.journal);
    }
    spec.match().engines().forEach(engine -> engine.command().executable());
    GenfensConfig genfens = spec.genfens();
    Book loaded =
        genfens == null ? Book.load(spec.match().openings(), spec.outputs()::checkOpening) : null;
    RunSpec named = spec.withMatch(engines.startNew());
    var ours = new ArrayList<>(List.of(RunFolder.in(spec.folder())));
    spec.filesWritten().forEach(file -> ours.add(file.getKey().normalize()));
    Optional.ofNullable(options.journal).ifPresent(journal -> ours.add(journal.normalize()));
    List<RunHeader.Engine> files = engines.fingerprint(start.toInstant(), ours, options.origins);
    warnOfTwins(named.match(), files);
    try (Journal journal = createJournal(start)) {
      Path path = journal == null ? null : journal.path();
      String id = HexFormat.of().toHexDigits(RunHeader.newRandom().nextLong());
      engines.watchFiles(id, named.match(), files, path, file -> null);

      engines.secureFiles(false);
      Book book =
          genfens == null
              ? Objects.requireNonNull(loaded)
              : GeneratedBook.generate(spec, genfens, path, options);
      var header =
          new RunHeader(
              JournalReader.FORMAT,
              Version.number(),
              id,
              start,
              options.command,
              named,
              files,
              book.fingerprint(),
              book.size(),
              List.of());

      try (var run = new ActiveRun(header, journal, options, engines, notices)) {
        run.recorder.begin(header);
        return run.play(book, this::isOutOfTime);
      }
    }
  }

  private RunResult goOn(RunHeader header, StoredRun stored, Journal journal) {
    engines.watchFiles(
        header.id(), spec.match(), header.engines(), journal.path(), stored::accepted);
    try (var run = new ActiveRun(header, journal, options, engines, notices)) {
      long rounds = spec.match().schedule().rounds();
      boolean raised = rounds != stored.spec().match().schedule().rounds();
      run.recorder.expect(
          header, stored.checkpoint(), raised ? rounds : stored.checkpoint().rounds());
      JournalReader.Scan replay = stored.replay(run.state, notices::note);
      run.refuseIfOutOfEvidence();
      Book book = run.isComplete() ? null : reloadBook(header, journal, run.recorder.accepted());
      if (book != null) {
        engines.startAgain(options.allowsChanges, this::allowChange);
        // An engine is past its first games once it has played one more than there are slots.
        long firstGames = (engines.concurrency().slots() + 1L) * spec.match().engines().size() / 2;
        engines.secureFiles(run.state.standings().games() >= firstGames);
        StoredRun.noteChanges(run.recorder.accepted(), run.state.standings());
      }
      // The concurrency of a resume is for this time only.
      RunHeader saved =
          header.withMatch(spec.match().withConcurrency(stored.spec().match().concurrency()));
      run.recorder.resume(
          journal, saved, replay, !spec.match().scoring().equals(stored.spec().match().scoring()));
      if (book == null) {
        notices.note("This run is already complete.");
        return run.confirm(replay);
      }
      notices.note("Resuming after " + run.state.standings().games() + " games.");
      return run.play(book, this::isOutOfTime);
    }
  }

  private boolean isOutOfTime() {
    return options.timeLimit != null
        && Duration.ofNanos(options.ticker.nanos() - startNanos).compareTo(options.timeLimit) >= 0;
  }

  private Book reloadBook(RunHeader header, Journal journal, Map<String, String> accepted) {
    OpeningsConfig openings =
        spec.genfens() == null
            ? spec.match().openings()
            : GeneratedBook.at(GeneratedBook.beside(journal.path()));
    Book book = Book.load(openings);
    if (!book.fingerprint().equals(accepted.getOrDefault(Checkpoint.BOOK, header.book()))) {
      allowChange(openings.file() == null ? "The built-in book" : "The book " + openings.file());
      accepted.put(Checkpoint.BOOK, book.fingerprint());
    }
    return book;
  }

  private void allowChange(String what) {
    if (!options.allowsChanges) {
      throw new BadInputException(
          what + " has changed since the run began. Put the old one back, or add --allow-changes.");
    }
    notices.note(what + " has changed, and is taken as it is now.");
  }

  private void warnOfTwins(TournamentConfig match, List<RunHeader.Engine> files) {
    if (match.scoring().sprt() != null && MatchIdentity.areTwins(match, files)) {
      notices.warn(
          "The two engines are the same program, byte for byte, with the same settings."
              + " If one should have a patch, build it again.");
    }
  }

  private @Nullable Journal createJournal(OffsetDateTime start) {
    if (options.journal == null) {
      return options.savesInRunFolder ? RunFolder.create(spec.folder(), start) : null;
    }
    Journal journal = Journal.tryCreate(options.journal, spec.folder());
    if (journal == null) {
      throw taken(options.journal);
    }
    return journal;
  }

  private static BadInputException taken(Path journal) {
    return new BadInputException(
        "The journal "
            + journal
            + " exists, and is never overwritten. Name another, or go on with kisen resume.");
  }
}

package kisen.run;

import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import kisen.book.Book;
import kisen.book.OpeningSequence;
import kisen.book.OpeningsConfig;
import kisen.check.ClockUse;
import kisen.check.MatePvCheck;
import kisen.error.RunFailedException;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.PlayerFault;
import kisen.journal.Journal;
import kisen.journal.JournalReader;
import kisen.report.JsonText;
import kisen.report.RunLog;
import kisen.stats.Verdict;
import kisen.tournament.Meeting;
import kisen.tournament.PlayerFactory;
import kisen.tournament.SprtState;
import kisen.tournament.Tournament;
import kisen.tournament.TournamentConfig;
import kisen.tournament.TournamentListener;
import org.jspecify.annotations.Nullable;

/** One stretch of play, from when the engines are ready until the run is complete or stopped. */
final class ActiveRun implements AutoCloseable {
  private static final int LEAST_GAMES_TO_SUM_UP = 50;

  final RunState state;
  final RunRecorder recorder;

  private final RunSpec spec;
  private final @Nullable Journal journal;
  private final RunOptions options;
  private final RunEngines engines;
  private final RunNotices notices;
  private final SourceFeed feed;
  private boolean warnedOfWrap;

  /** Touches no file. The state is then ready for the journal's games. */
  ActiveRun(
      RunHeader header,
      @Nullable Journal journal,
      RunOptions options,
      RunEngines engines,
      RunNotices notices) {
    spec = header.spec();
    this.journal = journal;
    this.options = options;
    this.engines = engines;
    this.notices = notices;
    state = new RunState(header);
    feed = new SourceFeed(state.source(), state.standings());
    recorder = new RunRecorder(header, journal, engines, feed, state.selector(), notices);
    // The files come first, since a worker reads the PGN once the console says a game is over.
    state.addListener(feed);
    state.addListener(recorder);
    options.observer.began(state);
  }

  boolean isComplete() {
    return state.standings().isComplete();
  }

  /** Ends a run that had nothing left to play, adding to its journal only what that lacks. */
  RunResult confirm(JournalReader.Scan replay) {
    recorder.saveIfAny();
    if (journal != null && verdict() != null && !replay.endsInVerdict()) {
      journal.write(Objects.requireNonNull(verdict()));
    }
    engines.discardCopies();
    return report();
  }

  RunResult play(Book book, BooleanSupplier isOutOfTime) {
    feed.windDownWhen(isOutOfTime);
    TournamentConfig match = spec.match();
    OpeningSequence openings = openings(book);
    var tournament =
        new Tournament(match, engines.concurrency(), openings, feed, notices, options.stop);
    PlayerFactory players = engines.players(match, tournament.slots());
    addLiveListeners();
    if (match.openings().shuffled()) {
      options.observer.announce("Openings are shuffled with seed " + spec.seed());
    }
    recorder.keepInPlace();
    recorder.saveIfAny();
    options.observer.playing(journal == null ? null : journal.path(), tournament::gamesInPlay);
    RunFailedException failure = null;
    try {
      tournament.play(players, coordinator(openings, book.size()));
      if (!isComplete() && !options.stop.isRaised()) {
        notices.note("The time is up.");
      }
    } catch (RunFailedException e) {
      failure = e;
      notices.record(RunLog.Level.FATAL, String.valueOf(e.getMessage()));
    }
    state.setFailure(failure == null ? null : causeOf(failure));
    // Each step is worth taking after a failure, but the first failure is the one to tell of.
    List<Runnable> steps =
        List.of(
            recorder::keepInPlaceAtTheEnd,
            recorder::save,
            this::report,
            engines::dismiss,
            () -> recorder.finish(verdict(), reportToSave(), state.failure()));
    for (Runnable step : steps) {
      try {
        step.run();
      } catch (RunFailedException e) {
        failure = failure != null ? failure : e;
      }
    }
    if (failure != null) {
      throw failure;
    }
    if (isComplete()) {
      engines.discardCopies();
    }
    return result();
  }

  private OpeningSequence openings(Book book) {
    OpeningsConfig config = spec.match().openings();
    return spec.goal() instanceof Datagen goal
        ? new OpeningSequence(
            book,
            config,
            spec.seed(),
            goal.randomPlies(),
            spec.genfens() == null
                ? null
                : GeneratedBook.laterBooks(spec, spec.genfens(), options.stop))
        : new OpeningSequence(book, config, spec.seed());
  }

  private static String causeOf(RunFailedException failure) {
    return failure.getMessage()
        + (failure.getCause() instanceof PlayerFault last ? " Last, it " + last.summary() : "");
  }

  /** These judge only the games that are played now. */
  private void addLiveListeners() {
    RunLog log = notices.log();
    if (log != null) {
      state.addListener(log);
    }
    state.addListener(engines::gameFinished);
    state.addListener(new ClockUse(spec.match(), notices::warn));
    if (spec.goal() instanceof Datagen) {
      state.addListener(new PositionWatch(state.selector()));
    }
    if (spec.checkMatePvs()) {
      state.addListener(new MatePvCheck(spec.match(), notices::warn));
    }
  }

  private TournamentListener coordinator(OpeningSequence openings, int bookSize) {
    return new TournamentListener() {
      @Override
      public void gameStarted(Pairing pairing) {
        if (!warnedOfWrap
            && spec.match().openings().handicap() == null
            && openings.wrapsAt(pairing.round())) {
          warnedOfWrap = true;
          notices.warn(
              "Round %s is past the end of the book's %s openings, so the book starts over."
                  .formatted(pairing.round(), bookSize));
        }
        state.gameStarted(pairing);
      }

      /** A game that was reported but not saved would be played again, perhaps to another end. */
      @Override
      public void gameFinished(GameRecord game) {
        recorder.write(game);
        state.accept(game);
        stopIfOutOfEvidence();
      }

      @Override
      public void flush() {
        state.flush();
      }
    };
  }

  private boolean isOutOfEvidence() {
    return spec.match().schedule().isEndless()
        && !isComplete()
        && state.standings().repeats().hasStoppedGrowing();
  }

  /** Ends a resume with the report, before any file is touched. */
  void refuseIfOutOfEvidence() {
    if (isOutOfEvidence()) {
      options.observer.ended(result(), List.of());
    }
    stopIfOutOfEvidence();
  }

  private void stopIfOutOfEvidence() {
    if (isOutOfEvidence()) {
      throw new RunFailedException(
          "The games keep repeating earlier ones move for move, so playing on can show nothing more."
              + " Use a larger book, or engines that vary their play.");
    }
  }

  private @Nullable Verdict verdict() {
    SprtState sprt = state.standings().sprt();
    return sprt == null ? null : sprt.verdict();
  }

  /**
   * It spares a list of runs or of ratings the replay. For a short run, it would cost more time
   * than it saves.
   */
  private @Nullable String reportToSave() {
    return journal == null || state.standings().games() < LEAST_GAMES_TO_SUM_UP
        ? null
        : JsonText.of(
            JsonText.tree(state.report())
                .putPOJO(StoredRun.MEETINGS, Meeting.of(state.standings())));
  }

  private RunResult result() {
    boolean canGoOn = journal != null && !journal.isCut() && !isComplete() && !isOutOfEvidence();
    return new RunResult(state, journal == null ? null : journal.path(), isComplete(), canGoOn);
  }

  private RunResult report() {
    options.observer.ended(result(), recorder.checksumLines());
    return result();
  }

  @Override
  public void close() {
    recorder.close();
  }
}

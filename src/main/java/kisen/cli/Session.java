package kisen.cli;

import java.nio.file.Path;
import java.util.List;
import kisen.book.Book;
import kisen.book.OpeningSequence;
import kisen.check.ClockUse;
import kisen.check.MatePvCheck;
import kisen.check.SetupWarnings;
import kisen.error.RunFailedException;
import kisen.journal.Checkpoint;
import kisen.journal.Journal;
import kisen.report.RunLog;
import kisen.stats.Verdict;
import kisen.text.ShellWords;
import kisen.tournament.Preflight;
import kisen.tournament.Run;
import kisen.tournament.SprtState;
import kisen.tournament.Tournament;
import kisen.tournament.TournamentListener;
import kisen.usi.EngineFiles;
import kisen.usi.EngineHost;
import kisen.usi.Watchdog;
import kisen.web.LiveView;
import org.jspecify.annotations.Nullable;

/** One sitting of a run, new or resumed. Closing it leaves no engine behind. */
final class Session implements AutoCloseable {
  private final MatchPlan plan;
  private final @Nullable Journal journal;
  private final Context context;
  private final @Nullable RunLog log;

  private final @Nullable LiveView live;
  private final UserNotices notices;
  private final Watchdog watchdog;
  private final EngineHost host;

  Session(
      MatchPlan plan,
      @Nullable Journal journal,
      @Nullable Integer watchPort,
      Context context,
      boolean resumed) {
    this.plan = plan;
    this.journal = journal;
    this.context = context;
    if (plan.testEnv()) {
      context.terminal().useAsciiOnly();
    }
    RunLog.Config logConfig = plan.log();
    live = watchPort == null ? null : new LiveView(watchPort, context.interrupt());
    RunLog opened = logConfig == null ? null : new RunLog(logConfig, resumed);
    log = opened;

    notices = new UserNotices(context.terminal(), log, plan.strict());
    watchdog = new Watchdog();
    host =
        new EngineHost(
            watchdog,
            plan.config().limits(),
            new EngineHost.Keep(
                plan.outputs().keepsPv() || plan.checkMatePvs(),
                plan.outputs().pgn().linePattern()),
            name -> opened == null ? null : opened.traffic(name),
            notices::warn);
  }

  Preflight startEngines() {
    context.interrupt().installHandler();
    return Preflight.start(plan.config(), host, context.interrupt());
  }

  /** Says what the user should know before the first game. */
  void introduce(Run run, Preflight preflight) {

    Integer cores = plan.forceConcurrency() ? null : Runtime.getRuntime().availableProcessors();
    SetupWarnings.tell(run.config(), preflight, cores, notices);
    if (run.config().openings().shuffled()) {
      context.terminal().result("Openings are shuffled with seed " + run.seed());
    }
  }

  /** Plays until the run is complete or stopped, and returns the exit status. */
  int play(
      Scoreboard board,
      Book book,
      Preflight preflight,
      List<EngineFiles> files,
      Checkpoint amendments) {
    Run run = board.run;
    var tournament =
        new Tournament(
            run,
            new OpeningSequence(book, run.config().openings(), run.seed()),
            board.standings,
            board.finished,
            notices,
            context.interrupt());
    List<TournamentListener> listeners = board.listeners();
    if (log != null) {
      listeners.add(log);
    }
    listeners.add(new ClockUse(run.config(), notices::warn));
    if (plan.checkMatePvs()) {
      listeners.add(new MatePvCheck(run.config(), notices::warn));
    }
    if (live != null && board.collector != null) {
      listeners.add(live.follow(board.collector, tournament::gamesInPlay));
      notices.note("Watch the run at " + live.url());
    }
    Saver saver = null;
    if (journal != null) {
      saver = new Saver(journal, board.outputs, amendments);
      notices.note("Saving the run to " + shown(journal.path()));
    }
    try {
      tournament.startSlots(preflight, files, host);
      tournament.play(saver != null ? saver : game -> {}, listeners);
      if (saver != null) {
        saver.save(verdict(board));
      }
    } catch (RunFailedException failure) {
      notices.log(RunLog.Level.FATAL, String.valueOf(failure.getMessage()));
      finishAfter(failure, board);
      throw failure;
    }
    return finish(board);
  }

  private int finish(Scoreboard board) {
    boolean complete = board.standings.isComplete();
    try {
      board.console.finish(complete);
      board.outputs.checksumLines().forEach(context.terminal()::result);
      context.terminal().flush();
    } finally {
      if (!complete && journal != null) {
        notices.note(
            "To go on: " + ShellWords.join(List.of("kisen", "resume", shown(journal.path()))));
      }
    }
    return complete ? status(board) : ExitStatus.INTERRUPTED;
  }

  static @Nullable Verdict verdict(Scoreboard board) {
    SprtState sprt = board.standings.sprt();
    return sprt == null ? null : sprt.verdict();
  }

  static int status(Scoreboard board) {
    SprtState sprt = board.standings.sprt();
    return sprt != null && sprt.isWithheld() ? ExitStatus.FAILED : ExitStatus.OK;
  }

  /** The report is still worth printing, but the first failure is the one to tell of. */
  private void finishAfter(RunFailedException failure, Scoreboard board) {
    try {
      finish(board);
      if (journal != null) {
        journal.sync();
      }
    } catch (RunFailedException another) {
      failure.addSuppressed(another);
    }
  }

  private String shown(Path file) {
    return (file.startsWith(context.folder()) ? context.folder().relativize(file) : file)
        .toString();
  }

  @Override
  public void close() {
    try (live;
        log;
        watchdog) {
      watchdog.dismissAll(plan.config().limits().ping(), context.interrupt()::isRaised);
    }
  }
}

package kisen.cli;

import java.nio.file.Path;
import java.util.List;
import kisen.book.Book;
import kisen.book.OpeningSequence;
import kisen.check.MatePvCheck;
import kisen.check.Traps;
import kisen.error.RunFailedException;
import kisen.journal.Checkpoint;
import kisen.journal.Journal;
import kisen.journal.ProcessList;
import kisen.report.RunLog;
import kisen.text.ShellWords;
import kisen.tournament.Lineup;
import kisen.tournament.Run;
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
  private final @Nullable ProcessList processes;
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
    processes = journal == null ? null : new ProcessList(journal.path());
    notices = new UserNotices(context.terminal(), log, plan.strict());
    watchdog = processes == null ? new Watchdog() : new Watchdog(processes::add);
    host =
        new EngineHost(
            watchdog,
            plan.config().limits(),
            plan.config().rules().impasse(),
            new EngineHost.Keep(
                plan.outputs().keepsPv() || plan.checkMatePvs(), plan.outputs().keptLines()),
            name -> opened == null ? null : opened.traffic(name),
            notices::warn);
  }

  Lineup startEngines() {
    context.interrupt().heed();
    return Lineup.start(plan.config(), host, context.interrupt());
  }

  /** Says what the user should know before the first game. */
  void introduce(Run run, Lineup lineup) {
    lineup.explainOptions(run.names(), notices);
    Integer cores = plan.forceConcurrency() ? null : Runtime.getRuntime().availableProcessors();
    for (String warning : Traps.warnings(run, lineup, cores)) {
      notices.warn(warning);
    }
    if (run.config().openings().shuffled()) {
      context.terminal().result("Openings are shuffled with seed " + run.seed());
    }
  }

  /** Plays until the run is complete or stopped, and returns the exit status. */
  int play(
      Scoreboard board, Book book, Lineup lineup, List<EngineFiles> files, Checkpoint amendments) {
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
    if (plan.checkMatePvs()) {
      listeners.add(new MatePvCheck(run, notices::warn));
    }
    if (live != null && board.chronicle != null) {
      listeners.add(live.follow(board.chronicle, tournament::gamesInPlay));
      notices.note("Watch the run at " + live.url());
    }
    Saver saver = null;
    if (journal != null) {
      saver = new Saver(journal, board.outputs, amendments);
      notices.note("Saving the run to " + shown(journal.path()));
    }
    try {
      tournament.startSlots(lineup, files, host);
      tournament.play(saver != null ? saver : game -> {}, listeners);
      if (saver != null) {
        saver.save(board.standings.verdict());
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
    return complete ? ExitStatus.OK : ExitStatus.INTERRUPTED;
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
        processes;
        watchdog) {
      watchdog.dismissAll(plan.config().limits().ping(), context.interrupt()::isRaised);
    }
  }
}

package kisen.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import kisen.game.Game;
import kisen.report.ConsoleOptions;
import kisen.report.ConsoleReport;
import kisen.report.GoalReport;
import kisen.run.RunObserver;
import kisen.run.RunOptions;
import kisen.run.RunResult;
import kisen.run.RunSpec;
import kisen.run.RunState;
import kisen.text.ShellWords;
import kisen.text.Terminal;
import kisen.tournament.SprtState;
import kisen.web.LiveView;
import org.jspecify.annotations.Nullable;

/** Shows a run on the terminal, and in the browser if it is watched. */
class ConsoleObserver implements RunObserver {
  private final Context context;
  private final Terminal terminal;
  private final @Nullable LiveView live;
  private final SessionFlags session;
  private ConsoleOptions console = ConsoleOptions.DEFAULT;
  private @Nullable ConsoleReport report;

  /** Makes one for games that are only read. */
  ConsoleObserver(Context context) {
    this(context, new SessionFlags(), null);
  }

  ConsoleObserver(Context context, SessionFlags session, @Nullable LiveView live) {
    this.context = context;
    this.session = session;
    this.live = live;
    terminal = context.terminal();
  }

  /** Lets a runner work as the flags say, and returns the exit status. */
  static int play(Context context, SessionFlags session, Function<RunOptions, RunResult> runner) {
    try (LiveView live = serve(context, session)) {
      var observer = new ConsoleObserver(context, session, live);
      return observer.statusOf(runner.apply(observer.runOptions().timeLimit(session.maxTime())));
    }
  }

  /** Starts the live view, if the flags ask for one. */
  static @Nullable LiveView serve(Context context, SessionFlags session) {
    Integer port = session.port();
    return port == null ? null : new LiveView(port, context.interrupt());
  }

  RunOptions runOptions() {
    return new RunOptions()
        .observer(this)
        .stopOn(context.interrupt())
        .ticker(context.ticker())
        .migration(Format1::migrate);
  }

  private int statusOf(RunResult result) {
    SprtState sprt = result.state().standings().sprt();
    if (!result.complete() && context.interrupt().isRaised()) {
      return ExitStatus.INTERRUPTED;
    } else if (sprt != null && console.expected() != null) {
      return sprt.verdict() == console.expected() ? ExitStatus.OK : ExitStatus.NOT_PASSED;
    }
    GoalReport goal = result.state().goalReport();
    boolean isWithheld = sprt != null ? sprt.isWithheld() : goal != null && goal.isWithheld();
    return isWithheld ? ExitStatus.FAILED : ExitStatus.OK;
  }

  @Override
  public void opened(RunSpec spec) {

    if (spec.forWorker()) {
      terminal.useAsciiOnly();
    }
  }

  @Override
  public void began(RunState state) {
    console = session.amend(state.header().spec().console(), state.standings().sprt() != null);
    report = new ConsoleReport(state.standings(), state.goalReport(), console, terminal);
    state.addListener(report);
    if (live != null) {
      live.gather(state);
    }
  }

  @Override
  public void playing(@Nullable Path journal, Supplier<List<Game.Progress>> inPlay) {
    if (live != null) {
      live.showBoards(inPlay);
      note("Watch the run at " + live.url());
    }
    if (journal != null) {
      note("Saving the run to " + context.shown(journal));
    }
  }

  @Override
  public void ended(RunResult result, List<String> checksums) {
    try {
      printReport(result.complete(), List.of());
      checksums.forEach(this::announce);
    } finally {
      Path journal = result.journal();
      if (journal != null && result.state().standings().counts().hasFaults()) {
        String file = ShellWords.quote(context.shown(journal));
        note("To look into the faults: kisen games " + file + " --faults");
      }
      if (result.canGoOn() && journal != null) {
        tellHowToGoOn(journal);
      }
    }
  }

  void tellHowToGoOn(Path journal) {
    note("To go on: " + ShellWords.join(List.of("kisen", "resume", context.shown(journal))));
  }

  void printReport(boolean complete, List<String> history) {
    Objects.requireNonNull(report).finish(complete, history);
  }

  @Override
  public void announce(String line) {
    terminal.result(line);
    terminal.flush();
  }

  @Override
  public void note(String text) {
    terminal.note(text);
  }

  @Override
  public void warn(String text, List<String> quoted) {
    terminal.warn(text);
    quoted.forEach(line -> terminal.note("  | " + line));
  }
}

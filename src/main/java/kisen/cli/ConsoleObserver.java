package kisen.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import kisen.game.Game;
import kisen.report.ConsoleReport;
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
  private @Nullable ConsoleReport report;

  ConsoleObserver(Context context, @Nullable LiveView live) {
    this.context = context;
    this.live = live;
    terminal = context.terminal();
  }

  /** Lets a runner work with these options, and returns the exit status. */
  static int play(Context context, WatchFlag watch, Function<RunOptions, RunResult> runner) {
    Integer port = watch.port();
    try (LiveView live = port == null ? null : new LiveView(port, context.interrupt())) {
      RunResult result =
          runner.apply(
              new RunOptions()
                  .observer(new ConsoleObserver(context, live))
                  .stopOn(context.interrupt())
                  .ticker(context.ticker())
                  .migration(Format1::migrate));
      SprtState sprt = result.state().standings().sprt();
      if (!result.complete()) {
        return ExitStatus.INTERRUPTED;
      }
      return sprt != null && sprt.isWithheld() ? ExitStatus.FAILED : ExitStatus.OK;
    }
  }

  @Override
  public void opened(RunSpec spec) {
    if (spec.forWorker()) {
      terminal.useAsciiOnly();
    }
  }

  @Override
  public void began(RunState state) {
    report = new ConsoleReport(state.standings(), state.header().spec().console(), terminal);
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
      note("Saving the run to " + shown(journal));
    }
  }

  @Override
  public void ended(RunResult result, List<String> checksums) {
    try {
      printReport(result.complete());
      checksums.forEach(this::announce);
    } finally {
      Path journal = result.journal();
      if (result.canGoOn() && journal != null) {
        note("To go on: " + ShellWords.join(List.of("kisen", "resume", shown(journal))));
      }
    }
  }

  void printReport(boolean complete) {
    Objects.requireNonNull(report).finish(complete);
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

  private String shown(Path file) {
    return (file.startsWith(context.folder()) ? context.folder().relativize(file) : file)
        .toString();
  }
}

package kisen.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import kisen.error.BadInputException;
import kisen.report.JsonText;
import kisen.run.RunFolder;
import kisen.run.RunPool;
import kisen.run.RunState;
import kisen.web.HtmlReport;
import kisen.web.MarkdownReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kisen report}. */
@Command(
    name = "report",
    description = "Print a run's report again, or that of several runs of one match.",
    sortOptions = false)
final class ReportCommand extends Subcommand {
  @Parameters(
      arity = "0..*",
      paramLabel = "JOURNAL",
      description =
          "A run's journal (default: the last to start in kisen-runs). Several are pooled.")
  private List<Path> journals = List.of();

  @Option(names = "--json", description = "Print JSON, with the verdict.")
  private boolean json;

  @Option(names = "--markdown", description = "Print Markdown, for a pull request.")
  private boolean markdown;

  @Option(
      names = "--allow-changes",
      description = "Pool runs although their engines' files differ.")
  private boolean allowChanges;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Also write a web page, with charts and games, that works offline.")
  private @Nullable FlagValue html;

  ReportCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    if (json && markdown) {
      throw new BadInputException("--json and --markdown both go to standard output. Give one.");
    }
    journals = journals.isEmpty() ? List.of(RunFolder.newest(context.folder())) : journals;
    HtmlReport page = page(html, context);
    if (page != null && !json && isOneEmptyJournal()) {
      page.write();
      context.terminal().note("The journal is empty, and the page says so.");
      return ExitStatus.OK;
    }
    var observer =
        new ConsoleObserver(context) {
          @Override
          public void began(RunState state) {
            super.began(state);
            if (page != null) {
              page.gather(state);
            }
          }
        };
    RunState state =
        RunPool.read(context.folder(), journals, allowChanges, Format1::migrate, observer);
    if (page != null) {
      page.write();
    }
    if (json) {
      context.terminal().result(JsonText.of(state.report()));
    } else if (markdown) {
      MarkdownReport.of(state).forEach(context.terminal()::result);
    } else {
      observer.printReport(state.standings().isComplete(), state.history());
    }
    return ExitStatus.OK;
  }

  static @Nullable HtmlReport page(@Nullable FlagValue file, Context context) {
    return file == null
        ? null
        : new HtmlReport(context.folder().resolve(OutputFlags.refuseDash(file.path())));
  }

  private boolean isOneEmptyJournal() {
    File first = context.folder().resolve(journals.get(0)).toFile();
    return journals.size() == 1 && first.isFile() && first.length() == 0;
  }
}

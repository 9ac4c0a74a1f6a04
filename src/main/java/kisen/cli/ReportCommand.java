package kisen.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import kisen.report.JsonText;
import kisen.report.Summary;
import kisen.run.RunPool;
import kisen.run.RunState;
import kisen.tournament.Standings;
import kisen.web.HtmlReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kisen report}. */
@Command(
    name = "report",
    description = "Print a run's last report again, or that of several runs of one match.",
    sortOptions = false)
final class ReportCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "JOURNAL",
      description = "A run's journal. Several are pooled.")
  private List<Path> journals = List.of();

  @Option(names = "--json", description = "Print JSON, with the verdict.")
  private boolean json;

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
    HtmlReport page = html == null ? null : new HtmlReport(context.folder().resolve(html.path()));
    if (page != null && !json && isOneEmptyJournal()) {
      page.write();
      context.terminal().note("The journal is empty, and the page says so.");
      return ExitStatus.OK;
    }
    var observer =
        new ConsoleObserver(context, null) {
          @Override
          public void began(RunState state) {
            super.began(state);
            if (page != null) {
              page.gather(state);
            }
          }
        };
    Standings standings =
        RunPool.read(context.folder(), journals, Format1::migrate, observer).standings();
    if (page != null) {
      page.write();
    }
    if (json) {
      context.terminal().result(JsonText.of(Summary.of(standings)));
    } else {
      observer.printReport(standings.isComplete());
    }
    return ExitStatus.OK;
  }

  private boolean isOneEmptyJournal() {
    File first = context.folder().resolve(journals.get(0)).toFile();
    return journals.size() == 1 && first.isFile() && first.length() == 0;
  }
}

package kisen.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import kisen.report.Json;
import kisen.report.Summary;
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
      parameterConsumer = Value.Reader.class,
      description = "Also write a web page, with charts and games, that works offline.")
  private @Nullable Value html;

  ReportCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    HtmlReport page = html == null ? null : new HtmlReport(context.folder().resolve(html.path()));
    if (page != null && !json && isOneEmptyJournal()) {
      page.writeEmpty();
      context.terminal().note("The journal is empty, and the page says so.");
      return ExitStatus.OK;
    }
    JournalPool pool = JournalPool.read(journals, page != null, context);
    if (page != null && pool.collector != null) {
      page.write(pool.collector);
    }
    if (json) {
      context.terminal().result(Json.of(Summary.of(pool.standings)));
    } else {
      pool.console.finish(pool.standings.isComplete());
    }
    return ExitStatus.OK;
  }

  private boolean isOneEmptyJournal() {
    File first = context.folder().resolve(journals.get(0)).toFile();
    return journals.size() == 1 && first.isFile() && first.length() == 0;
  }
}

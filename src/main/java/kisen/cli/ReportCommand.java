package kisen.cli;

import java.nio.file.Path;
import java.util.List;
import kisen.report.Json;
import kisen.report.Summary;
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

  ReportCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    JournalPool pool = JournalPool.read(journals, context);
    if (json) {
      context.terminal().result(Json.of(Summary.of(pool.run, pool.standings)));
    } else {
      pool.console.finish(pool.standings.isComplete());
    }
    return ExitStatus.OK;
  }
}

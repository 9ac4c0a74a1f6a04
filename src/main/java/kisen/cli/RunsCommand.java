package kisen.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kisen.error.BadInputException;
import kisen.report.JsonText;
import kisen.report.TextTable;
import kisen.run.RunFolder;
import kisen.run.RunListing;
import kisen.text.Times;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kisen runs}. */
@Command(name = "runs", description = "List the saved runs, the newest first.")
final class RunsCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "A folder of journals, or one that holds kisen-runs (default: this one).")
  private @Nullable Path named;

  @Option(names = "--json", description = "Print a list of what report --json prints.")
  private boolean json;

  RunsCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    Path folder = named == null ? context.folder() : context.folder().resolve(named);
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(folder + " is no folder. Name one that holds journals.");
    }
    folder =
        named == null || Files.isDirectory(RunFolder.in(folder)) ? RunFolder.in(folder) : folder;
    List<RunListing> runs = RunListing.of(folder, Format1::migrate);
    if (json) {
      context.terminal().result(JsonText.of(runs.stream().map(this::entry).toList()));
    } else if (runs.isEmpty()) {
      context.terminal().note("There is no journal in " + folder + ".");
    } else {
      var table = TextTable.aligned("lllllrrrrl");
      var header = new ArrayList<>(List.of("Started", "Kind", "Engines", "Result"));
      header.addAll(RunCells.HEADINGS);
      table.add(header);
      runs.forEach(run -> table.add(cells(run)));
      table.lines().forEach(context.terminal()::result);
    }
    return ExitStatus.OK;
  }

  private JsonNode entry(RunListing run) {
    return run.report().put("journal", context.shown(run.journal())).put("state", state(run));
  }

  private List<String> cells(RunListing run) {
    JsonNode report = run.report();
    var started = run.start().atZone(ZoneId.systemDefault()).toOffsetDateTime();
    JsonNode engines = report.path("engines");
    var cells = new ArrayList<String>();
    cells.add(Times.iso(started).substring(0, "yyyy-mm-dd hh:mm".length()).replace('T', ' '));
    cells.add(report.path("kind").asText("-"));
    cells.add(
        engines.size() == 2
            ? engines.get(0).asText() + " vs " + engines.get(1).asText()
            : engines.isEmpty() ? "-" : engines.size() + " engines");
    boolean isUndecided =
        run.progress() == RunListing.RunProgress.COMPLETE
            && (report.hasNonNull("llr") || report.has("best"));
    cells.add(
        report.path("decided").asBoolean()
            ? "best: " + report.path("best").asText()
            : report.path("verdict").asText(isUndecided ? "no verdict" : state(run)));
    cells.addAll(RunCells.of(run, context));
    return cells;
  }

  private static String state(RunListing run) {
    return run.progress().name().toLowerCase(Locale.ROOT);
  }
}

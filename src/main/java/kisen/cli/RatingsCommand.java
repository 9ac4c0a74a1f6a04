package kisen.cli;

import java.nio.file.Path;
import java.util.List;
import kisen.report.JsonText;
import kisen.report.RatingList;
import kisen.run.RatedGames;
import kisen.run.RunFolder;
import kisen.web.HtmlReport;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kisen ratings}. */
@Command(
    name = "ratings",
    description = "Fit one rating list to the games of many runs.",
    sortOptions = false)
final class RatingsCommand extends Subcommand {
  @Parameters(
      arity = "0..*",
      paramLabel = "PATH",
      description = "A journal, or a folder of them (default: kisen-runs).")
  private List<Path> paths = List.of(Path.of(RunFolder.NAME));

  @Option(
      names = "--anchor",
      paramLabel = "NAME[=ELO]",
      description = "Rate all against this engine, at this Elo (default 0).")
  private @Nullable String anchor;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Also write a web page, with a chart, that works offline.")
  private @Nullable FlagValue html;

  RatingsCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    HtmlReport page = ReportCommand.page(html, context);
    // A name may have an equals sign in it too.
    String elo = StringUtils.substringAfterLast(anchor, "=");
    boolean hasElo = elo != null && elo.matches("[-+]?\\d{1,9}(\\.\\d+)?");
    RatingList list =
        RatingList.of(
            RatedGames.read(
                paths.stream().map(context.folder()::resolve).toList(),
                Format1::migrate,
                new ConsoleObserver(context)),
            hasElo ? StringUtils.substringBeforeLast(anchor, "=") : anchor,
            hasElo ? Double.parseDouble(elo) : 0);
    if (page != null) {
      page.write(list);
    }
    (json ? List.of(JsonText.of(list)) : list.lines()).forEach(context.terminal()::result);
    return ExitStatus.OK;
  }
}

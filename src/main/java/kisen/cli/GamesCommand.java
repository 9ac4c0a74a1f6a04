package kisen.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kisen.error.RunFailedException;
import kisen.os.StandardOutput;
import kisen.report.JsonText;
import kisen.report.TextTable;
import kisen.run.RunFolder;
import kisen.run.StoredRun;
import kisen.shogi.ImpasseRule;
import kisen.text.ShellWords;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kisen games}. */
@Command(
    name = "games",
    description = "Find a run's faults and thrown games, and show the evidence.",
    sortOptions = false)
final class GamesCommand extends Subcommand {
  private static final int LINES_PER_WRITE = 500;

  @Parameters(
      arity = "0..1",
      paramLabel = "JOURNAL",
      description = "The run's journal (default: the last to start in kisen-runs).")
  private @Nullable Path named;

  @Mixin private final GameFilterFlags filter = new GameFilterFlags();

  @Option(names = "--json", description = "Print a list, with the evidence of each fault.")
  private boolean json;

  private int linesPrinted;

  GamesCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    Path journal =
        named == null ? RunFolder.newest(context.folder()) : context.folder().resolve(named);
    List<ListedGame> games = read(journal);
    if (json) {
      printJson(games);
    } else if (games.isEmpty()) {
      context.terminal().note("No game of " + context.shown(journal) + " matches.");
    } else {
      printTable(games, context.shown(journal));
    }
    return ExitStatus.OK;
  }

  private List<ListedGame> read(Path journal) {
    var games = new ArrayList<ListedGame>();
    try (StoredRun run = StoredRun.open(journal, Format1::migrate)) {
      List<String> names = run.spec().match().names();
      ImpasseRule rule = run.spec().match().rules().impasse();
      filter
          .select(run::games, names, context.terminal()::note)
          .read(game -> games.add(ListedGame.of(game, names, rule)), context.terminal()::note);
    }
    games.sort(Comparator.comparingLong(ListedGame::number));
    return games;
  }

  /** Gives each game a line, so that no text has to hold them all. */
  private void printJson(List<ListedGame> games) {
    if (games.isEmpty()) {
      print("[]");
    }
    for (int i = 0; i < games.size(); i++) {
      print((i == 0 ? "[" : " ") + JsonText.of(games.get(i)) + (i + 1 < games.size() ? "," : "]"));
    }
    flush();
  }

  private void printTable(List<ListedGame> games, String journal) {
    var table = TextTable.aligned(ListedGame.ALIGNMENT);
    table.add(ListedGame.HEADINGS);
    games.forEach(game -> table.add(game.cells()));
    table.lines().forEach(this::print);
    if (filter.namesGames()) {
      games.forEach(game -> game.details().forEach(this::print));
    }
    flush();
    games.stream()
        .filter(game -> game.fault() != null)
        .findFirst()
        .ifPresent(game -> suggestNextStep(journal, game.number()));
  }

  private void suggestNextStep(String journal, long number) {
    String game = ShellWords.quote(journal) + " --game " + number;
    context
        .terminal()
        .note(
            filter.namesGames()
                ? "To send it the same again: kisen export " + game + " --format usi --send ENGINE"
                : "For the evidence of a fault: kisen games " + game);
  }

  private void print(String line) {
    context.terminal().result(line);
    if (++linesPrinted % LINES_PER_WRITE == 0) {
      flush();
    }
  }

  private void flush() {
    try {
      context.terminal().flush();
    } catch (RunFailedException e) {
      throw StandardOutput.failure();
    }
  }
}

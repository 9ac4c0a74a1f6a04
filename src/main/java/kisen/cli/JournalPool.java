package kisen.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kisen.error.BadInputException;
import kisen.game.GameRecord;
import kisen.report.ConsoleReport;
import kisen.text.Terminal;
import kisen.tournament.Run;
import kisen.tournament.Standings;
import kisen.web.ReportCollector;
import org.jspecify.annotations.Nullable;

/** The games of one journal, or of several that hold different runs of the same match. */
final class JournalPool {
  /** The first journal's run, which stands for them all. */
  final Run run;

  final Standings standings;
  final ConsoleReport console;

  /** Null unless a page is to be written. */
  final @Nullable ReportCollector collector;

  private final Path firstPath;
  private final MatchIdentity identity;
  private final String book;
  private final Terminal terminal;
  private final Map<String, Path> pathsById = new HashMap<>();

  private JournalPool(
      Path path, SavedRun first, boolean pooled, boolean forPage, Terminal terminal) {
    this.terminal = terminal;
    firstPath = path;
    identity = new MatchIdentity(first);
    book = first.header().book();
    run = first.run();
    standings = pooled ? Standings.pool(run.config()) : new Standings(run.config(), run.bookSize());
    if (pooled) {
      standings.nextRun(run.config(), run.bookSize());
    }
    console = new ConsoleReport(standings, first.plan().console(), terminal);
    collector = forPage ? new ReportCollector(run, standings, command(first)) : null;
    pathsById.put(run.id(), path);
    first.replay(this::add);
  }

  static JournalPool read(List<Path> journals, boolean forPage, Context context) {
    Path first = journals.get(0);
    JournalPool pool =
        SavedRun.read(
            first,
            context,
            saved ->
                new JournalPool(first, saved, journals.size() > 1, forPage, context.terminal()));
    for (Path other : journals.subList(1, journals.size())) {
      SavedRun.read(other, context, saved -> pool.join(other, saved));
    }
    return pool;
  }

  private JournalPool join(Path path, SavedRun saved) {
    Path twin = pathsById.putIfAbsent(saved.run().id(), path);
    if (twin != null) {
      throw new BadInputException(
          "%s and %s hold the same games, of one run. Give only one of them."
              .formatted(twin, path));
    }
    String difference = identity.differenceFrom(new MatchIdentity(saved));
    if (difference != null) {
      throw new BadInputException(
          "%s and %s are different matches: they differ in %s. Report on each by itself."
              .formatted(firstPath, path, difference));
    }
    if (!book.equals(saved.header().book())) {
      terminal.warn(path + " was played from another book than " + firstPath + ".");
    }
    long repeats = standings.repeats().count();
    long distinct = standings.repeats().distinct();
    standings.nextRun(saved.run().config(), saved.run().bookSize());
    if (collector != null) {
      collector.nextRun(command(saved));
    }
    saved.replay(this::add);
    if (!run.config().isTimed()
        && standings.repeats().count() > repeats
        && standings.repeats().distinct() == distinct) {
      throw new BadInputException(
          path
              + " holds the same games as the journals before it, move for move. Leave it out, and"
              + " give each run its own -srand or start=.");
    }
    return this;
  }

  private static String command(SavedRun saved) {
    return saved.command(saved.checkpoint().rounds());
  }

  private void add(GameRecord game) {
    standings.add(game);
    console.replayed(game);
    if (collector != null) {
      collector.gameFinished(game);
    }
  }
}

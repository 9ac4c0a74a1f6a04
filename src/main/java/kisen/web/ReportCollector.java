package kisen.web;

import java.util.ArrayList;
import java.util.List;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.report.ClosingReport;
import kisen.report.Summary;
import kisen.shogi.Side;
import kisen.stats.Estimate;
import kisen.text.Printable;
import kisen.tournament.Run;
import kisen.tournament.Schedule;
import kisen.tournament.Standings;
import kisen.tournament.TournamentListener;

/**
 * Gathers what a page shows beyond the standings, in bounded memory. It belongs to the thread that
 * owns the standings, and hears of each game just after they do.
 */
public final class ReportCollector implements TournamentListener {
  /** More games than fit in a page. */
  private static final int SHELF_ROOM = 2000;

  private final Run run;
  private final Standings standings;
  private final List<String> commands = new ArrayList<>();
  private final Trend trend;
  private final GameLengths lengths = new GameLengths();
  private final List<SearchTotals> searches = new ArrayList<>();
  private final GameShelf shelf;

  /** Starts on a run that has no games yet, and that the command reproduces. */
  public ReportCollector(Run run, Standings standings, String command) {
    this.run = run;
    this.standings = standings;
    commands.add(command);
    trend = new Trend(standings);
    shelf = new GameShelf(SHELF_ROOM, run.config().schedule().playsPairs());
    for (int i = 0; i < run.names().size(); i++) {
      searches.add(new SearchTotals());
    }
  }

  /** Starts on the games of another run of the same match. */
  public void nextRun(String command) {
    commands.add(command);
  }

  @Override
  public void gameFinished(GameRecord game) {
    trend.update();
    lengths.add(game.plies().size());
    Side first = game.opening().sideToMove();
    SearchTotals mover = searches.get(game.pairing().engine(first));
    SearchTotals other = searches.get(game.pairing().engine(first.opponent()));
    List<Ply> plies = game.plies();
    for (int i = 0; i < plies.size(); i++) {
      (i % 2 == 0 ? mover : other).add(plies.get(i));
    }
    shelf.add(new KeptGame(new GameId(commands.size(), game.pairing().number()), game));
  }

  ReportData snapshot(Stage unlessComplete) {
    Stage stage = standings.isComplete() ? Stage.COMPLETE : unlessComplete;
    Summary summary = Summary.of(standings);
    Schedule schedule = run.config().schedule();
    var overview =
        new Overview(
            Headline.of(summary, stage),
            stage,
            run.start().toLocalDate().toString(),
            schedule.isEndless() || commands.size() > 1 ? null : schedule.games(),
            summary,
            Estimate.of(standings.counts().sente().sample(false)),
            trend.points(),
            lengths.histogram(),
            searches.stream().map(SearchTotals::means).toList(),
            List.copyOf(commands),
            ClosingReport.withRatings(standings).stream().map(Printable::line).toList());
    return new ReportData(run, overview, shelf.byInterest());
  }
}

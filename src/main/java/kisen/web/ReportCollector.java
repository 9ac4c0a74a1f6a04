package kisen.web;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.report.ClosingReport;
import kisen.report.GoalReport;
import kisen.report.Pace;
import kisen.report.RaceReport;
import kisen.report.Summary;
import kisen.run.RunHeader;
import kisen.run.RunState;
import kisen.shogi.Side;
import kisen.stats.Estimate;
import kisen.text.Printable;
import kisen.tournament.Schedule;
import kisen.tournament.Standings;
import kisen.tournament.TournamentListener;
import kisen.tune.TuningReport;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what a page shows beyond the standings, in bounded memory. It belongs to the thread that
 * owns the standings, and hears of each game just after they do.
 */
public final class ReportCollector implements TournamentListener {
  /** More games than fit in a page. */
  private static final int STORE_ROOM = 2000;

  private final RunHeader header;
  private final Standings standings;
  private final RunState state;
  private final Trend trend;
  private final GameLengths lengths = new GameLengths();
  private final List<SearchTotals> searches = new ArrayList<>();
  private final GameStore store;

  /** When the first game that is not the journal's began. */
  private @Nullable Long startNanos;

  private long earlierGames;

  /** Starts on a state that has no games yet. */
  public ReportCollector(RunState state) {
    header = state.header();
    standings = state.standings();
    this.state = state;
    trend = new Trend(standings);
    store = new GameStore(STORE_ROOM, standings.config().schedule().playsPairs());
    for (int i = 0; i < standings.config().engines().size(); i++) {
      searches.add(new SearchTotals());
    }
  }

  @Override
  public void gameStarted(Pairing pairing) {
    if (startNanos == null) {
      startNanos = System.nanoTime();
      earlierGames = standings.games();
    }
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
    store.add(new KeptGame(new GameId(state.runCount(), game.pairing().number()), game));
  }

  ReportData snapshot(RunStage unlessComplete) {
    RunStage stage = standings.isComplete() ? RunStage.COMPLETE : unlessComplete;
    Summary summary = Summary.of(standings);
    Schedule schedule = standings.config().schedule();
    GoalReport goal = state.goalReport();
    var overview =
        new Overview(
            Headline.of(summary, goal, stage),
            stage,
            status(stage),
            header.start().toLocalDate().toString(),
            schedule.isEndless() || state.runCount() > 1 ? null : schedule.games(),
            summary,
            Estimate.of(standings.counts().sente().sample(false)),
            trend.points(),
            lengths.histogram(),
            searches.stream().map(SearchTotals::averages).toList(),
            goal instanceof TuningReport tune ? TuningView.of(tune) : null,
            goal instanceof RaceReport race ? race.chances() : null,
            state.commands(),
            header.commits(),
            ClosingReport.whole(standings, goal).stream().map(Printable::line).toList());
    return new ReportData(header.heading(), standings.config(), overview, store.byInterest());
  }

  private RunStatus status(RunStage stage) {
    long newGames = standings.games() - earlierGames;
    Pace pace =
        stage != RunStage.PLAYING || startNanos == null || newGames == 0
            ? null
            : Pace.of(standings, newGames, Duration.ofNanos(System.nanoTime() - startNanos));
    String failure = stage == RunStage.UNFINISHED ? state.failure() : null;
    return new RunStatus(header.id(), pace, failure == null ? null : Printable.line(failure));
  }
}

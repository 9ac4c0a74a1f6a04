package kisen.report;

import java.time.Duration;
import java.util.List;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.report.ConsoleOptions.ConsoleFormat;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import kisen.text.Terminal;
import kisen.tournament.Schedule;
import kisen.tournament.Standings;
import kisen.tournament.TournamentConfig;
import kisen.tournament.TournamentListener;
import org.jspecify.annotations.Nullable;

/**
 * Prints a run's games and reports. It belongs to the coordinator's thread.
 *
 * <p>OpenBench workers stop reading at an empty line, so there is none.
 */
public final class ConsoleReport implements TournamentListener {
  private static final long STATUS_PERIOD_NANOS = 250_000_000;
  private static final long NEVER = -1;

  private final TournamentConfig config;
  private final Standings standings;
  private final ConsoleOptions options;
  private final Terminal terminal;
  private final RatingReport ratings;
  private final @Nullable GoalReport goal;
  private final @Nullable RunningScores scores;
  private final @Nullable Latencies latencies;

  private long countedGames;
  private long gamesAtLastScore = NEVER;
  private long gamesAtLastReport = NEVER;

  private boolean playing;
  private long newGames;
  private long startNanos;
  private long statusNanos;
  private String status = "";

  public ConsoleReport(
      Standings standings, @Nullable GoalReport goal, ConsoleOptions options, Terminal terminal) {
    this.goal = goal;
    config = standings.config();
    this.standings = standings;
    this.options = options;
    this.terminal = terminal;
    ratings = new RatingReport(standings, options.format());
    scores = options.format() == ConsoleFormat.CUTECHESS ? new RunningScores(config.names()) : null;
    latencies = options.showLatency() ? new Latencies(config.names()) : null;
  }

  @Override
  public void gameStarted(Pairing pairing) {
    if (!playing) {
      playing = true;
      startNanos = System.nanoTime();
      statusNanos = startNanos - STATUS_PERIOD_NANOS;
    }
    Schedule schedule = config.schedule();
    String total = schedule.isEndless() ? "" : " of " + schedule.games();
    if (!options.quiet()) {
      terminal.result("Started game " + pairing.number() + total + players(pairing));
    }
  }

  @Override
  public void gameFinished(GameRecord game) {
    long countedBefore = countedGames;
    record(game);
    // Games that come before any has started are a journal's.
    if (playing) {
      print(game, countedBefore);
    }
  }

  private void print(GameRecord game, long countedBefore) {
    Outcome outcome = game.outcome();
    newGames++;
    if (!options.quiet()) {
      terminal.result(
          ("Finished game " + game.pairing().number() + players(game.pairing()))
              + (": " + outcome.result() + " {" + outcome.reason() + "}"));
      if (passes(options.scoreInterval(), standings.games() - 1, standings.games())) {
        printScore();
      }
    }
    if (passes(options.ratingInterval(), countedBefore, countedGames)) {
      printRatings();
    }
  }

  @Override
  public void flush() {
    terminal.flush();
    if (playing) {
      long now = System.nanoTime();
      if (now - statusNanos >= STATUS_PERIOD_NANOS) {
        statusNanos = now;
        Duration time = Duration.ofNanos(now - startNanos);
        status = StatusLine.of(standings, newGames, time);
      }
      // New results wipe the line, so it is drawn again even when its text stands.
      terminal.status(status);
    }
  }

  /**
   * Prints the last report, unless the last game brought it, and sums up the run.
   *
   * @param complete whether the run reached its verdict or its last game
   * @param history lines that say which run this is
   */
  public void finish(boolean complete, List<String> history) {
    playing = false;
    if (goal == null) {
      printScore();
      printRatings();
      print(ClosingReport.lines(standings));
    } else {
      print(ClosingReport.whole(standings, goal));
    }
    print(history);
    if (complete) {
      terminal.result("Finished match");
    }
    terminal.flush();
  }

  private void record(GameRecord game) {
    countedGames = standings.countedGames();
    if (scores != null) {
      scores.add(game);
    }
    if (latencies != null) {
      latencies.add(game);
    }
  }

  /** Tells whether a count has reached a new multiple of the interval. Pairs add two at a time. */
  private static boolean passes(long interval, long before, long after) {
    return interval > 0 && after / interval > before / interval;
  }

  private void printScore() {
    if (scores != null && gamesAtLastScore != standings.games()) {
      gamesAtLastScore = standings.games();
      terminal.result(scores.line());
    }
  }

  private void printRatings() {
    if (gamesAtLastReport != standings.games()) {
      gamesAtLastReport = standings.games();
      print(goal == null ? ratings.lines() : goal.progress());
      if (latencies != null) {
        print(latencies.lines());
      }
    }
  }

  private void print(List<String> lines) {
    for (String line : lines) {
      terminal.result(line);
    }
  }

  private String players(Pairing pairing) {
    return " (" + config.name(pairing, Side.SENTE) + " vs " + config.name(pairing, Side.GOTE) + ")";
  }
}

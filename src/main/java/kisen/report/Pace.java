package kisen.report;

import java.time.Duration;
import kisen.stats.Forecast;
import kisen.stats.Sample;
import kisen.tournament.SprtState;
import kisen.tournament.Standings;
import kisen.tournament.TournamentConfig;
import org.jspecify.annotations.Nullable;

/**
 * How fast a run goes, and how far it has to go.
 *
 * @param left null if that cannot be told
 */
public record Pace(double gamesPerMinute, @Nullable Remainder left) {
  /** Fewer games say too little about the engines' strength to forecast an SPRT. */
  private static final int GAMES_FOR_A_FORECAST = 20;

  /** What is still to be played, which for an SPRT is a forecast. */
  public record Remainder(long games, long seconds) {}

  /** Returns the pace of a run that has finished so many new games, not 0, in the given time. */
  public static Pace of(Standings standings, long newGames, Duration time) {
    double perSecond = (double) newGames * 1000 / (double) Math.max(1, time.toMillis());
    TournamentConfig config = standings.config();
    long left = config.schedule().games() - standings.games();
    SprtState sprt = standings.sprt();
    if (sprt == null ? config.schedule().isEndless() : standings.games() < GAMES_FOR_A_FORECAST) {
      return new Pace(60 * perSecond, null);
    }
    if (sprt != null) {
      Sample sample = standings.table().between(0, 1).sample(config.scoring().pentanomial());
      left = Math.min(left, Figures.roughly(Forecast.after(sprt.sprt(), sample).games()));
    }
    return new Pace(60 * perSecond, new Remainder(left, Math.round((double) left / perSecond)));
  }
}

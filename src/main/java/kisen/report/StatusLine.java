package kisen.report;

import java.time.Duration;
import kisen.stats.Forecast;
import kisen.stats.Sample;
import kisen.text.Times;
import kisen.tournament.Schedule;
import kisen.tournament.SprtState;
import kisen.tournament.Standings;
import kisen.tournament.TournamentConfig;

/** One line on how fast a run goes and how far it has to go. */
final class StatusLine {
  /** Fewer games say too little about the engines' strength to forecast an SPRT. */
  private static final int GAMES_FOR_A_FORECAST = 20;

  private StatusLine() {}

  /** Returns the line for a run that has finished so many new games in the given time. */
  static String of(Standings standings, long newGames, Duration time) {
    TournamentConfig config = standings.config();
    Schedule schedule = config.schedule();
    var line = new StringBuilder("Games: ").append(standings.games());
    if (!schedule.isEndless()) {
      line.append('/').append(schedule.games());
    }
    if (newGames == 0) {
      return line.toString();
    }
    double perSecond = (double) newGames * 1000 / (double) Math.max(1, time.toMillis());
    double perMinute = 60 * perSecond;
    line.append(", ");
    line.append(
        perMinute < 100 ? Figures.fixed(perMinute, 1) : Long.toString(Math.round(perMinute)));
    line.append("/min");
    long left = schedule.games() - standings.games();
    SprtState sprt = standings.sprt();
    if (sprt != null) {
      line.append(", LLR: ").append(Figures.fixed(sprt.llr(), 2));
      if (standings.games() >= GAMES_FOR_A_FORECAST) {
        Sample sample = standings.table().between(0, 1).sample(config.scoring().pentanomial());
        var forecast = Forecast.after(sprt.sprt(), sample);
        left = Math.min(left, Figures.roughly(forecast.games()));
        line.append(", about ").append(left).append(" more (");
        line.append(Times.clock(Math.round((double) left / perSecond))).append(')');
      }
    } else if (!schedule.isEndless()) {
      line.append(", ").append(Times.clock(Math.round((double) left / perSecond))).append(" left");
    }
    return line.toString();
  }
}

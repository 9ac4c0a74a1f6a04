package kisen.report;

import java.time.Duration;
import kisen.text.Times;
import kisen.tournament.Schedule;
import kisen.tournament.SprtState;
import kisen.tournament.Standings;
import kisen.tournament.TournamentConfig;

/** One line on how fast a run goes and how far it has to go. */
final class StatusLine {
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
    Pace pace = Pace.of(standings, newGames, time);
    double perMinute = pace.gamesPerMinute();
    line.append(", ");
    line.append(
        perMinute < 100 ? Figures.fixed(perMinute, 1) : Long.toString(Math.round(perMinute)));
    line.append("/min");
    Pace.Remainder left = pace.left();
    SprtState sprt = standings.sprt();
    if (sprt != null) {
      line.append(", LLR: ").append(Figures.fixed(sprt.llr(), 2));
      if (left != null) {
        line.append(", about ").append(left.games()).append(" more (");
        line.append(Times.clock(left.seconds())).append(')');
      }
    } else if (left != null) {
      line.append(", ").append(Times.clock(left.seconds())).append(" left");
    }
    return line.toString();
  }
}

package kisen.web;

import java.util.ArrayList;
import java.util.List;
import kisen.stats.Estimate;
import kisen.tournament.Standings;

/** The path of the Elo and the LLR. A long run keeps evenly spaced points, and its last. */
final class Trend {
  private static final int MAX_POINTS = 1024;

  private final Standings standings;
  private final boolean pentanomial;
  private final List<Point> points = new ArrayList<>();
  private long gamesApart = 1;
  private long lastGames;

  /** The first engine's standing after so many games that count. */
  record Point(long games, float llr, float elo, float low, float high) {}

  Trend(Standings standings, boolean pentanomial) {
    this.standings = standings;
    this.pentanomial = pentanomial;
  }

  /** Looks at the standings, which have just taken a game. */
  void update() {
    if (standings.countedGames() - lastGames < gamesApart) {
      return;
    }
    lastGames = standings.countedGames();
    points.add(now());
    if (points.size() == MAX_POINTS) {
      for (int i = 0; i < MAX_POINTS / 2; i++) {
        points.remove(i);
      }
      gamesApart = points.get(1).games - points.get(0).games;
    }
  }

  List<Point> points() {
    var all = new ArrayList<>(points);
    if (standings.countedGames() > lastGames) {
      all.add(now());
    }
    return all;
  }

  private Point now() {
    Estimate estimate = Estimate.of(standings.overall(0).sample(pentanomial));
    return new Point(
        standings.countedGames(),
        (float) standings.llr(),
        (float) estimate.elo(),
        (float) (estimate.elo() - estimate.eloError()),
        (float) (estimate.elo() + estimate.eloError()));
  }
}

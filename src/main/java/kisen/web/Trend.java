package kisen.web;

import java.util.ArrayList;
import java.util.List;
import kisen.stats.Estimate;
import kisen.tournament.SprtState;
import kisen.tournament.Standings;

/** The path of the Elo and the LLR. A long run keeps evenly spaced points, and its last. */
final class Trend {
  private static final int MAX_POINTS = 1024;

  private final Standings standings;

  private final List<Point> points = new ArrayList<>();
  private long gamesApart = 1;
  private long lastGames;

  /** The first engine's standing after so many games that count. */
  record Point(long games, float llr, float elo, float low, float high) {}

  Trend(Standings standings) {
    this.standings = standings;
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
      gamesApart = Math.max(2 * gamesApart, lastGames / points.size());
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
    boolean pentanomial = standings.config().scoring().pentanomial();
    Estimate estimate = Estimate.of(standings.table().overall(0).sample(pentanomial));
    SprtState sprt = standings.sprt();
    return new Point(
        standings.countedGames(),
        sprt == null ? 0 : (float) sprt.llr(),
        (float) estimate.elo(),
        (float) estimate.eloLow(),
        (float) estimate.eloHigh());
  }
}

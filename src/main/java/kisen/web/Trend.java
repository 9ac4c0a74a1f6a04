package kisen.web;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kisen.report.RankingRow;
import kisen.report.Summary;
import kisen.stats.Estimate;
import kisen.tournament.SprtState;
import kisen.tournament.Standings;

/** The path of the Elo and the LLR. A long run keeps evenly spaced points, and its last. */
final class Trend {
  private static final int MAX_POINTS = 1024;

  /** With many engines, each point takes a fit of their ratings. */
  private static final int MAX_RANKED_POINTS = 128;

  private final Standings standings;
  private final int engines;
  private final int maxPoints;
  private final List<Point> points = new ArrayList<>();
  private long gamesApart;
  private long lastGames;

  /**
   * The first engine's standing after so many games that count.
   *
   * @param ratings with three engines or more, the ranking's Elo of each, in the order listed
   */
  record Point(long games, float llr, float elo, float low, float high, List<Float> ratings) {}

  Trend(Standings standings) {
    this.standings = standings;
    engines = standings.config().engines().size();
    maxPoints = engines > 2 ? MAX_RANKED_POINTS : MAX_POINTS;
    gamesApart = engines > 2 ? engines * (engines - 1L) : 1;
  }

  /** Looks at the standings, which have just taken a game. */
  void update() {
    if (standings.countedGames() - lastGames < gamesApart) {
      return;
    }
    lastGames = standings.countedGames();
    points.add(now());
    if (points.size() == maxPoints) {
      for (int i = 0; i < maxPoints / 2; i++) {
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
        (float) estimate.eloHigh(),
        engines > 2 ? ratings() : List.of());
  }

  private List<Float> ratings() {
    return Summary.of(standings).ranking().stream()
        .sorted(Comparator.comparingInt(RankingRow::engine))
        .map(rank -> (float) rank.elo())
        .toList();
  }
}

package kisen.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kisen.stats.Ratings;
import kisen.stats.Ratings.Encounter;
import kisen.tournament.Run;
import kisen.tournament.Standings;

/**
 * An engine's row in the ranking.
 *
 * @param engine its place among the engines as listed, from 0
 * @param elo its rating in one fit over all encounters, in which the mean is 0
 * @param results its results against all the others
 */
public record Rank(int engine, String name, double elo, double eloError, Results results) {
  /** Returns all engines, the strongest first. */
  static List<Rank> all(Run run, Standings standings) {
    boolean pentanomial = run.config().pentanomial();
    int engines = run.names().size();
    var encounters = new ArrayList<Encounter>();
    for (int i = 0; i < engines; i++) {
      for (int j = i + 1; j < engines; j++) {
        encounters.add(new Encounter(i, j, standings.between(i, j).sample(pentanomial)));
      }
    }
    var ratings = new Ratings(engines, encounters);
    var ranks = new ArrayList<Rank>();
    for (int i = 0; i < engines; i++) {
      Results results = Results.of(standings.overall(i), pentanomial);
      ranks.add(new Rank(i, run.names().get(i), ratings.elo(i), ratings.error(i), results));
    }
    // Rounded, so that engines that are level stay in the order listed.
    ranks.sort(Comparator.comparingLong(rank -> -Math.round(rank.elo * 1000)));
    return ranks;
  }
}

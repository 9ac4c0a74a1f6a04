package kisen.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kisen.stats.Ratings;
import kisen.tournament.CrossTable;
import kisen.tournament.Standings;
import org.jspecify.annotations.Nullable;

/**
 * An engine's row in the ranking.
 *
 * @param engine its place among the engines as listed, from 0
 * @param elo its rating in one fit over all encounters, in which the mean is 0
 * @param eloWithoutFaults the same over the pairs with no fault, or null if there was none
 * @param results its results against all the others
 */
public record RankingRow(
    int engine,
    String name,
    double elo,
    double eloLow,
    double eloHigh,
    double eloError,
    @Nullable Double eloWithoutFaults,
    Results results) {

  /** It rounds, so that engines that are level stay in the order listed. */
  public static final Comparator<RankingRow> STRONGEST_FIRST =
      Comparator.comparingLong(rank -> -Math.round(rank.elo * 1000));

  /** Returns all engines, the strongest first. */
  static List<RankingRow> all(Standings standings) {
    boolean pentanomial = standings.config().scoring().pentanomial();
    List<String> names = standings.config().names();
    Ratings ratings = standings.table().fit(pentanomial);
    CrossTable clean = standings.withoutFaults();
    Ratings cleanRatings = clean == null ? null : clean.fit(pentanomial);
    var ranks = new ArrayList<RankingRow>();
    for (int i = 0; i < names.size(); i++) {
      double elo = ratings.elo(i);
      double error = ratings.error(i);
      ranks.add(
          new RankingRow(
              i,
              names.get(i),
              elo,
              elo - error,
              elo + error,
              error,
              cleanRatings == null ? null : cleanRatings.elo(i),
              Results.of(standings.table().overall(i), pentanomial)));
    }
    ranks.sort(STRONGEST_FIRST);
    return ranks;
  }
}

package kisen.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kisen.stats.Ratings.Encounter;
import org.junit.jupiter.api.Test;

class RatingsTest {
  @Test
  void twoEnginesShareTheDifferenceOfAPlainMatch() {
    // A row of pentanomial.tsv: 17.45594 +/- 5.90235.
    var ratings = new Ratings(2, List.of(encounter(0, 1, "681,583,2174,677,885")));

    assertThat(ratings.elo(0)).isCloseTo(17.45594 / 2, within(1e-4));
    assertThat(ratings.elo(1)).isCloseTo(-17.45594 / 2, within(1e-4));
    assertThat(ratings.error(0)).isCloseTo(5.90235 / 2, withinPercentage(0.1));
  }

  @Test
  void aGauntletRatesEachEngineByWhomItMet() {
    // Odds of 10 to 1 are 400 Elo. Engine 0 scores 50 % overall, as does engine 3.
    var ratings =
        new Ratings(
            4,
            List.of(
                encounter(0, 1, "10,0,100"),
                encounter(0, 2, "100,0,10"),
                encounter(3, 2, "55,0,55")));

    assertThat(new double[] {ratings.elo(0), ratings.elo(1), ratings.elo(2), ratings.elo(3)})
        .containsExactly(new double[] {-100, -500, 300, 300}, within(1e-3));
  }

  @Test
  void errorBarsCoverTheTruthNineteenTimesInTwenty() {
    double[] truth = {150, 20, -60, -110};
    var random = new Random(1);
    int trials = 500;
    double covered = 0;
    for (int trial = 0; trial < trials; trial++) {
      var encounters = new ArrayList<Encounter>();
      for (int i = 0; i < truth.length; i++) {
        for (int j = 0; j < i; j++) {
          encounters.add(new Encounter(i, j, play(truth[i] - truth[j], random)));
        }
      }
      var ratings = new Ratings(truth.length, encounters);
      for (int i = 0; i < truth.length; i++) {
        covered += Math.abs(ratings.elo(i) - truth[i]) < ratings.error(i) ? 1 : 0;
      }
    }

    assertThat(covered / trials / truth.length).isCloseTo(0.95, within(0.015));
  }

  /** Plays 200 pairs, a third of them on openings that sente always wins. */
  private static Sample play(double elo, Random random) {
    double score = 1 / (1 + Math.pow(10, -elo / 400));
    double[] chances = {1 - score - 1 / 6.0, 1 / 3.0, score - 1 / 6.0};
    var n = new long[3];
    for (int pair = 0; pair < 200; pair++) {
      n[Samples.draw(chances, random)]++;
    }
    return Sample.ofPairs(n[0], 0, n[1], 0, n[2]);
  }

  @Test
  void perfectScoresAndEnginesWithNoGamesStayFiniteAndInOrder() {
    var ratings =
        new Ratings(4, List.of(encounter(0, 1, "0,0,0,0,900"), encounter(1, 2, "0,0,0,0,900")));

    assertThat(ratings.elo(0)).isFinite().isGreaterThan(ratings.elo(1) + 800);
    assertThat(ratings.elo(1)).isGreaterThan(ratings.elo(2) + 800);
    assertThat(ratings.elo(3)).isCloseTo(0, within(1e-3));
    assertThat(ratings.error(3)).isFinite().isGreaterThan(500);
  }

  @Test
  void anyResultsGiveFiniteRatings() {
    var random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      int engines = random.nextInt(2, 12);
      var encounters = new ArrayList<Encounter>();
      for (int i = 1; i < engines; i++) {
        long[] n = random.doubles(3, -9, 7).mapToLong(x -> (long) Math.pow(10, x)).toArray();
        encounters.add(new Encounter(i, random.nextInt(i), Sample.ofGames(n[0], n[1], n[2])));
      }
      var ratings = new Ratings(engines, encounters);

      for (int i = 0; i < engines; i++) {
        assertThat(ratings.elo(i)).isFinite();
        assertThat(ratings.error(i)).isFinite().isPositive();
      }
    }
  }

  private static Encounter encounter(int engine, int opponent, String counts) {
    return new Encounter(engine, opponent, Samples.parse(counts));
  }
}

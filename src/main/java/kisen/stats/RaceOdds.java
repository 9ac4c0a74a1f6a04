package kisen.stats;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.apache.commons.lang3.math.NumberUtils;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.util.MathArrays;

/**
 * What a fit of ratings says about which engine is the best. docs/comparing.md has the reasons.
 *
 * <p>For each rival, the odds that the leader is at most {@code margin} Elo behind it are a mixture
 * of likelihood ratios, which may be looked at any number of times. The doubt is the sum of their
 * inverses.
 */
public final class RaceOdds {
  /** The mixture's leads double so many times, and each weighs half as much as the last. */
  private static final int LEADS = 8;

  private static final double LEAST_LEAD = 2.5;
  private static final int DRAWS_FOR_CHANCES = 4000;

  /** A rival that is z deviations from mattering weighs e to the minus this times z². */
  private static final double FOCUS = 1.5;

  /** An encounter is judged by what so many games of it would tell. */
  private static final double HORIZON_GAMES = 50;

  private final Ratings ratings;
  private final double margin;
  private final int engines;
  private final double[][] covariance;

  /** {@code inflation} multiplies the variances, where games repeat and the fit does not know. */
  public RaceOdds(Ratings ratings, double margin, double inflation) {
    this.ratings = ratings;
    this.margin = margin;
    engines = ratings.engines();
    covariance = new double[engines][engines];
    for (int i = 0; i < engines; i++) {
      for (int j = 0; j < engines; j++) {
        covariance[i][j] = inflation * ratings.covariance(i, j);
      }
    }
  }

  /** Returns the engine with the highest rating, or the first listed of those that are level. */
  public int leader() {
    var rounded = new double[engines];
    Arrays.setAll(rounded, i -> Math.rint(1000 * ratings.elo(i)));
    return highest(rounded);
  }

  /** Returns the doubt that an engine is within the margin of the best. It may exceed 1. */
  public double doubt(int engine) {
    double sum = 0;
    for (int rival = 0; rival < engines; rival++) {
      sum += rival == engine ? 0 : doubt(engine, rival);
    }
    return sum;
  }

  /** Returns the part of that doubt which comes from one rival. */
  public double doubt(int engine, int rival) {
    double excess = excess(engine, rival);
    double variance = variance(covariance, engine, rival);
    double odds = 0;
    for (int i = 0; i < LEADS; i++) {
      double lead = Math.max(margin, LEAST_LEAD) * (1 << i);
      odds += Math.exp(lead * (excess - lead / 2) / variance) / (2 << i);
    }
    return 1 / odds;
  }

  private double excess(int engine, int rival) {
    return ratings.elo(engine) - ratings.elo(rival) + margin;
  }

  /** Returns the variance of the difference between two engines. */
  private static double variance(double[][] covariance, int engine, int rival) {
    return covariance[engine][engine] + covariance[rival][rival] - 2 * covariance[engine][rival];
  }

  /**
   * Returns the two engines whose games would most lessen the uncertainty among those that may
   * still win, the earlier listed first.
   */
  public List<Integer> mostTelling() {
    double[][] gains = gains(contention());
    List<Integer> chosen = List.of(0, 1);
    double most = 0;
    for (int i = 0; i < engines; i++) {
      for (int j = i + 1; j < engines; j++) {
        double score = 1 / (1 + Math.exp((ratings.elo(j) - ratings.elo(i)) / Elo.LOGISTIC));
        double noise = Elo.LOGISTIC * Elo.LOGISTIC / (HORIZON_GAMES * score * (1 - score));
        double gain = variance(gains, i, j) / (noise + variance(covariance, i, j));
        if (gain > most * (1 + 1e-9)) {
          most = gain;
          chosen = List.of(i, j);
        }
      }
    }
    return chosen;
  }

  /** Weighs the engines, to a sum of 1. The leader weighs as much as its nearest rival. */
  private double[] contention() {
    int leader = leader();
    var squares = new double[engines];
    for (int i = 0; i < engines; i++) {
      squares[i] =
          i == leader
              ? Double.MAX_VALUE
              : Math.pow(excess(leader, i), 2) / variance(covariance, leader, i);
    }
    double nearest = NumberUtils.min(squares);
    squares[leader] = nearest;
    return MathArrays.normalizeArray(
        Arrays.stream(squares).map(square -> Math.exp(FOCUS * (nearest - square))).toArray(), 1);
  }

  /** Returns the weighted products of how each two ratings move the contenders' distances. */
  private double[][] gains(double[] weights) {
    var moves = new double[engines][engines];
    for (int i = 0; i < engines; i++) {
      double mean = MathArrays.linearCombination(weights, covariance[i]);
      for (int k = 0; k < engines; k++) {
        moves[i][k] = Math.sqrt(weights[k]) * (covariance[i][k] - mean);
      }
    }
    return new Array2DRowRealMatrix(moves, false)
        .multiplyTransposed(new Array2DRowRealMatrix(moves, false))
        .getData();
  }

  /** Returns each engine's chance of being the very best, from a fixed number of draws. */
  public double[] chances() {
    double[][] root =
        new CholeskyDecomposition(new Array2DRowRealMatrix(covariance, false), 0, 0)
            .getL()
            .getData();
    var random = new SplittableRandom(1);
    var wins = new double[engines];
    for (int i = 0; i < DRAWS_FOR_CHANCES; i++) {
      wins[highest(draw(root, random))]++;
    }
    return MathArrays.normalizeArray(wins, 1);
  }

  /** Draws ratings that the results allow, given the covariance's Cholesky factor. */
  private double[] draw(double[][] root, RandomGenerator random) {
    var normals = new double[engines];
    var drawn = new double[engines];
    for (int i = 0; i < engines; i++) {
      normals[i] = random.nextGaussian();
      drawn[i] = ratings.elo(i);
      for (int j = 0; j <= i; j++) {
        drawn[i] += root[i][j] * normals[j];
      }
    }
    return drawn;
  }

  private static int highest(double[] values) {
    int best = 0;
    for (int i = 1; i < values.length; i++) {
      best = values[i] > values[best] ? i : best;
    }
    return best;
  }
}

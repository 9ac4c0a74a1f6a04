package kisen.stats;

import java.util.List;
import java.util.function.BiPredicate;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.util.MathArrays;

/**
 * The Elo ratings, with a mean of 0, that make the results of all encounters most likely. A draw is
 * half a win.
 *
 * <p>Error bars come from the spread of the results themselves (the sandwich estimate), so draws
 * and paired openings narrow them just as they do for two engines.
 */
public final class Ratings {
  /** The drawn games that each engine is lent while the results alone leave a rating infinite. */
  private static final double LENT_DRAWS = 0.25;

  /** So many games' worth of results are taken to vary as if there were no draws or pairs. */
  private static final double USUAL_GAMES = 40;

  private static final double TOLERANCE = 1e-6;
  private static final int MAX_STEPS = 200;

  /** One engine's results against another. Engines are numbered from 0. */
  public record Encounter(int engine, int opponent, Sample sample) {}

  private final int engines;
  private final double[][] points;
  private final double[][] lent;

  /** Each engine's rating in log-odds. */
  private final double[] strengths;

  private final double[][] inverseInformation;

  /** The variance of the points in each encounter, under the later engine. */
  private final double[][] variances;

  /** How much the results vary, as a share of what single games with no draws would. */
  private final double dispersion;

  public Ratings(int engines, List<Encounter> encounters) {
    this.engines = engines;
    points = new double[engines][engines];
    strengths = new double[engines];
    for (Encounter encounter : encounters) {
      double games = encounter.sample.effectiveGames();
      double mean = encounter.sample.mean();
      points[encounter.engine][encounter.opponent] += games * mean;
      points[encounter.opponent][encounter.engine] += games * (1 - mean);
    }
    lent = lentDraws();
    inverseInformation = fit().getInverse().getData();
    variances = new double[engines][engines];
    double[] odds = odds();
    double seen = USUAL_GAMES / 4;
    double modelled = USUAL_GAMES / 4;
    for (Encounter encounter : encounters) {
      Sample sample = encounter.sample;
      int i = encounter.engine;
      int j = encounter.opponent;
      double expected = odds[i] / (odds[i] + odds[j]);
      double miss = sample.mean() - expected;
      double variance =
          sample.effectiveGames() * sample.gamesEach() * (sample.variance() + miss * miss);
      variances[Math.max(i, j)][Math.min(i, j)] += variance;
      seen += variance;
      modelled += sample.effectiveGames() * expected * (1 - expected);
    }
    dispersion = seen / modelled;
  }

  public int engines() {
    return engines;
  }

  public double elo(int engine) {
    return Elo.LOGISTIC * strengths[engine];
  }

  /** Returns half the width of the 95 % interval of an engine's rating. */
  public double error(int engine) {
    return errorOf(inverseInformation[engine]);
  }

  /** Returns the same for its lead over another engine. */
  public double error(int engine, int anchor) {
    return errorOf(MathArrays.ebeSubtract(inverseInformation[engine], inverseInformation[anchor]));
  }

  /** {@code influence} is how far a point more for each engine would move the figure. */
  private double errorOf(double[] influence) {
    double sum = 0;
    for (int i = 0; i < engines; i++) {
      for (int j = 0; j < i; j++) {
        double shift = influence[i] - influence[j];
        sum += (variances[i][j] + lent[i][j] / 4) * shift * shift;
      }
    }
    return Elo.LOGISTIC * Elo.Z_95 * Math.sqrt(sum);
  }

  /**
   * Returns a covariance of two ratings, in Elo², that is right for their differences. It takes the
   * spread of all encounters together, so a few lucky games cannot make it small.
   */
  double covariance(int engine, int other) {
    double mean = (inverseInformation[engine][other] + inverseInformation[other][engine]) / 2;
    return Elo.LOGISTIC * Elo.LOGISTIC * dispersion * mean;
  }

  /**
   * Lends draws only between engines that have met, where those link all. Draws between the ends of
   * a long ladder would shorten it.
   */
  private double[][] lentDraws() {
    var draws = new double[engines][engines];
    if (linksAll((a, b) -> points[a][b] > 0) && linksAll((a, b) -> points[b][a] > 0)) {
      return draws;
    }
    BiPredicate<Integer, Integer> haveMet = (a, b) -> points[a][b] + points[b][a] > 0;
    BiPredicate<Integer, Integer> lends = linksAll(haveMet) ? haveMet : (a, b) -> !a.equals(b);
    var opponents = new int[engines];
    for (int i = 0; i < engines; i++) {
      for (int j = 0; j < engines; j++) {
        opponents[i] += lends.test(i, j) ? 1 : 0;
      }
    }
    for (int i = 0; i < engines; i++) {
      for (int j = 0; j < engines; j++) {
        draws[i][j] = lends.test(i, j) ? LENT_DRAWS / Math.min(opponents[i], opponents[j]) : 0;
      }
    }
    return draws;
  }

  /** Tells whether a chain of such links leads from engine 0 to all. */
  private boolean linksAll(BiPredicate<Integer, Integer> links) {
    var reached = new boolean[engines];
    var queue = new int[engines];
    reached[0] = true;
    int size = 1;
    for (int next = 0; next < size; next++) {
      int from = queue[next];
      for (int to = 0; to < engines; to++) {
        if (!reached[to] && links.test(from, to)) {
          reached[to] = true;
          queue[size++] = to;
        }
      }
    }
    return size == engines;
  }

  /** Runs Newton's method, and returns the solver for the information matrix at the peak. */
  private DecompositionSolver fit() {
    for (int count = 1; ; count++) {
      var surplus = new double[engines];
      DecompositionSolver solver = linearise(surplus);
      double[] step = solver.solve(new ArrayRealVector(surplus, false)).toArray();
      double longest = 0;
      for (double change : step) {
        longest = Math.max(longest, Math.abs(change));
      }
      // Far from the peak the curvature misleads, so no rating moves by more than 1 at a time.
      for (int i = 0; i < engines; i++) {
        strengths[i] += step[i] / Math.max(1, longest);
      }
      if (longest < TOLERANCE || count == MAX_STEPS) {
        return solver;
      }
    }
  }

  /** Fills in each engine's points above those expected, and factors the information matrix. */
  private DecompositionSolver linearise(double[] surplus) {
    double[] odds = odds();
    var information = new double[engines][engines];
    for (int i = 0; i < engines; i++) {
      // Only differences matter. A 1 added to every entry holds the mean at 0.
      information[i][i] += 1;
      for (int j = 0; j < i; j++) {
        double games = points[i][j] + points[j][i] + lent[i][j];
        double expected = odds[i] / (odds[i] + odds[j]);
        double extra = points[i][j] + lent[i][j] / 2 - games * expected;
        surplus[i] += extra;
        surplus[j] -= extra;
        double weight = games * expected * (1 - expected);
        information[i][i] += weight;
        information[j][j] += weight;
        information[i][j] = 1 - weight;
        information[j][i] = 1 - weight;
      }
    }
    return new CholeskyDecomposition(new Array2DRowRealMatrix(information, false), 0, 0)
        .getSolver();
  }

  private double[] odds() {
    var odds = new double[engines];
    for (int i = 0; i < engines; i++) {
      odds[i] = Math.exp(strengths[i]);
    }
    return odds;
  }
}

package kisen.stats;

import java.util.List;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.DecompositionSolver;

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

  private static final double TOLERANCE = 1e-6;
  private static final int MAX_STEPS = 200;

  /** One engine's results against another. Engines are numbered from 0. */
  public record Encounter(int engine, int opponent, Sample sample) {}

  private final int engines;
  private final double[][] points;
  private final double lentPerEncounter;

  /** Each engine's rating in log-odds, and below, its error. */
  private final double[] strengths;

  private final double[] errors;

  /** Fits the ratings. No two engines may have more than one encounter. */
  public Ratings(int engines, List<Encounter> encounters) {
    this.engines = engines;
    points = new double[engines][engines];
    strengths = new double[engines];
    for (Encounter encounter : encounters) {
      double games = encounter.sample.effectiveGames();
      double mean = encounter.sample.mean();
      points[encounter.engine][encounter.opponent] = games * mean;
      points[encounter.opponent][encounter.engine] = games * (1 - mean);
    }
    lentPerEncounter = linksAll(true) && linksAll(false) ? 0 : LENT_DRAWS / (engines - 1);
    errors = errors(fit().getInverse().getData(), encounters);
  }

  public double elo(int engine) {
    return Elo.LOGISTIC * strengths[engine];
  }

  /** Returns half the width of the 95 % interval of an engine's rating. */
  public double error(int engine) {
    return Elo.LOGISTIC * Elo.Z_95 * errors[engine];
  }

  /** Tells whether a chain of points taken, or of points dropped, leads from engine 0 to all. */
  private boolean linksAll(boolean taken) {
    var reached = new boolean[engines];
    var queue = new int[engines];
    reached[0] = true;
    int size = 1;
    for (int next = 0; next < size; next++) {
      int from = queue[next];
      for (int to = 0; to < engines; to++) {
        if (!reached[to] && (taken ? points[from][to] : points[to][from]) > 0) {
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
        double games = points[i][j] + points[j][i] + lentPerEncounter;
        double expected = odds[i] / (odds[i] + odds[j]);
        double extra = points[i][j] + lentPerEncounter / 2 - games * expected;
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

  private double[] errors(double[][] inverse, List<Encounter> encounters) {
    double[] odds = odds();
    var variances = new double[engines][engines];
    for (Encounter encounter : encounters) {
      Sample sample = encounter.sample;
      int i = encounter.engine;
      int j = encounter.opponent;
      double miss = sample.mean() - odds[i] / (odds[i] + odds[j]);
      variances[Math.max(i, j)][Math.min(i, j)] =
          sample.effectiveGames() * sample.gamesEach() * (sample.variance() + miss * miss);
    }
    var result = new double[engines];
    for (int engine = 0; engine < engines; engine++) {
      double[] row = inverse[engine];
      double sum = 0;
      for (int i = 0; i < engines; i++) {
        for (int j = 0; j < i; j++) {
          sum += (variances[i][j] + lentPerEncounter / 4) * (row[i] - row[j]) * (row[i] - row[j]);
        }
      }
      result[engine] = Math.sqrt(sum);
    }
    return result;
  }

  private double[] odds() {
    var odds = new double[engines];
    for (int i = 0; i < engines; i++) {
      odds[i] = Math.exp(strengths[i]);
    }
    return odds;
  }
}

package kisen.stats;

import java.util.Arrays;
import org.hipparchus.analysis.solvers.BrentSolver;

/**
 * The most likely distribution of a sample's results among those that meet a hypothesis. Values are
 * log-likelihoods, less that of the sample's own distribution.
 *
 * <p>This is the generalised SPRT that fishtest uses: maximum likelihood under a constraint, by a
 * Lagrange multiplier. The usual normal approximation is not used, as it divides by a variance that
 * is near 0 in a short or one-sided test, and can then give a verdict after a few games.
 *
 * <p>Results are leads y from −1 to 1. A hypothesis about the mean is a linear constraint, which
 * {@link #fit} meets directly. One about mean / deviation says that E[y] = k · rms(y). That becomes
 * linear if the root is replaced by its tangent at some r, and is exact where r = rms(y).
 */
final class Likelihood {
  /** An empty cell counts as this many results, so that every hypothesis stays possible. */
  private static final double EMPTY_CELL = 1e-3;

  /** The likelihood is flat at its peak, so its own error is about the square of this. */
  private static final double TOLERANCE = 1e-8;

  private static final int MAX_STEPS = 1000;

  private final double[] counts;
  private final double[] leads;

  /** The constraint in force is that these have a mean of 0. */
  private final double[] terms;

  /** Each cell's share of the sample, divided by its probability in the last fit. */
  private final double[] ratios;

  private Likelihood(Sample sample, boolean mirrored) {
    int cells = sample.cells();
    counts = new double[cells];
    leads = new double[cells];
    terms = new double[cells];
    ratios = new double[cells];
    for (int i = 0; i < cells; i++) {
      counts[i] = Math.max(EMPTY_CELL, sample.count(mirrored ? cells - 1 - i : i));
      leads[i] = 2 * sample.score(i) - 1;
      ratios[i] = 1;
    }
  }

  /** Returns the best value among distributions with the mean score of that Elo. */
  static double withElo(Sample sample, double elo) {
    // A score near 1 has lost the digits that one near 0 keeps, so take the weaker side's view.
    var likelihood = new Likelihood(sample, elo > 0);
    double score = Elo.toScore(-Math.abs(elo));
    for (int i = 0; i < sample.cells(); i++) {
      likelihood.terms[i] = sample.score(i) - score;
    }
    likelihood.fit();
    return likelihood.value();
  }

  /** Returns the best value among distributions whose mean is t standard deviations above ½. */
  static double withStandardScore(Sample sample, double t) {
    if (Math.abs(t) < TOLERANCE * TOLERANCE) {
      return withElo(sample, 0);
    }
    var likelihood = new Likelihood(sample, t < 0);
    double k = Math.abs(t) / Math.sqrt(1 + t * t);
    likelihood.useTangent(k, likelihood.rootMeanSquare());
    return likelihood.sumOfTerms() > 0 ? likelihood.weakened(k) : likelihood.strengthened(k);
  }

  /** For a sample stronger than the hypothesis. The weaker distributions form a convex set. */
  private double weakened(double k) {
    var solver = new BrentSolver(TOLERANCE, 0, 0);
    excess(k, solver.solve(MAX_STEPS, r -> excess(k, r), 1e-15, 1 + TOLERANCE));
    return value();
  }

  /** Fits the tangent at r unless the sample is below it already, and returns rms(y) − r. */
  private double excess(double k, double r) {
    useTangent(k, r);
    if (sumOfTerms() > 0) {
      fit();
    } else {
      Arrays.fill(ratios, 1);
    }
    return rootMeanSquare() - r;
  }

  /**
   * For a sample weaker than the hypothesis. The missing strength may come from narrow wins or from
   * full ones, and each way can be a peak of its own, so the search starts from both.
   */
  private double strengthened(double k) {
    double best = Double.NEGATIVE_INFINITY;
    for (double lead : leads) {
      if (lead > 0) {
        best = Math.max(best, climb(k, lead == 1 ? 1 : k * lead));
      }
    }
    return best;
  }

  /** Moves the tangent to where the last fit lies, which can only raise the likelihood. */
  private double climb(double k, double start) {
    double r = start;
    for (int step = 0; step < MAX_STEPS; step++) {
      useTangent(k, r);
      fit();
      double last = r;
      r = rootMeanSquare();
      if (Math.abs(r - last) <= TOLERANCE * r) {
        break;
      }
    }
    return value();
  }

  private void useTangent(double k, double r) {
    for (int i = 0; i < terms.length; i++) {
      terms[i] = leads[i] - k * (leads[i] * leads[i] / r + r) / 2;
    }
  }

  /**
   * Finds the most likely distribution in which the terms have a mean of 0.
   *
   * <p>By Lagrange, its ratios are 1 − w + uw, where w is a term over the extreme one that must
   * gain weight, and u is that cell's ratio. The constraint times u is concave in u, so Newton's
   * method falls from 1 to the root and never overshoots.
   */
  private void fit() {
    boolean tooHigh = sumOfTerms() > 0;
    double extreme = 0;
    for (double term : terms) {
      extreme = tooHigh ? Math.min(extreme, term) : Math.max(extreme, term);
    }
    for (int i = 0; i < terms.length; i++) {
      terms[i] /= extreme;
    }
    double u;
    double next = 1;
    do {
      u = next;
      double squares = 0;
      double descent = 0;
      for (int i = 0; i < terms.length; i++) {
        double w = terms[i];
        ratios[i] = 1 - w + u * w;
        double weight = counts[i] * w / (ratios[i] * ratios[i]);
        squares += weight * w;
        descent += weight * (w - 1);
      }
      next = u * u * squares / descent;
    } while (next < u * (1 - 1e-14));
  }

  private double sumOfTerms() {
    double sum = 0;
    for (int i = 0; i < terms.length; i++) {
      sum += counts[i] * terms[i];
    }
    return sum;
  }

  private double rootMeanSquare() {
    double squares = 0;
    double total = 0;
    for (int i = 0; i < counts.length; i++) {
      double fitted = counts[i] / ratios[i];
      squares += fitted * leads[i] * leads[i];
      total += fitted;
    }
    return Math.sqrt(squares / total);
  }

  private double value() {
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum -= counts[i] * Math.log(ratios[i]);
    }
    return sum;
  }
}

package kisen.stats;

import org.hipparchus.analysis.solvers.BrentSolver;

/** The highest log-likelihood that a sample can have under a hypothesis about Elo. */
final class Likelihood {
  /** An empty cell counts as this many results, so that every hypothesis stays possible. */
  private static final double EMPTY_CELL = 1e-3;

  private static final int MAX_EVALUATIONS = 1000;
  private static final double EDGE = 1 - 1e-14;

  private final Sample sample;
  private final double[] counts;
  private final double total;

  /** The constraint in force is that these terms have a mean of 0. */
  private final double[] terms;

  Likelihood(Sample sample) {
    this.sample = sample;
    counts = new double[sample.cells()];
    terms = new double[counts.length];
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      counts[i] = Math.max(EMPTY_CELL, (double) sample.count(i));
      sum += counts[i];
    }
    total = sum;
  }

  /** Returns the log-likelihood, less that of the sample's own distribution. */
  double best(Sprt.Model model, double elo) {
    if (model == Sprt.Model.LOGISTIC) {
      for (int i = 0; i < terms.length; i++) {
        terms[i] = sample.score(i) - 1 / (1 + Math.pow(10, -elo / 400));
      }
    } else {
      double t = Math.sqrt(sample.gamesEach()) * elo * Math.log(10) / 800;
      double k = t / Math.hypot(1, t);
      double lowest = Math.max(1e-9, Math.abs(k) / (1 + Math.sqrt(1 - k * k)) / 2) * (1 + 1e-9);
      linearise(
          k,
          new BrentSolver(1e-9).solve(MAX_EVALUATIONS, r -> rootMeanSquare(k, r) - r, lowest, 0.5));
    }
    double multiplier = multiplier();
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum -= counts[i] * Math.log1p(multiplier * terms[i]);
    }
    return sum;
  }

  private void linearise(double k, double r) {
    for (int i = 0; i < terms.length; i++) {
      double y = sample.score(i) - 0.5;
      terms[i] = y - k * (y * y / r + r) / 2;
    }
  }

  private double rootMeanSquare(double k, double r) {
    linearise(k, r);
    double multiplier = multiplier();
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      double y = sample.score(i) - 0.5;
      sum += y * y * counts[i] / (1 + multiplier * terms[i]);
    }
    return Math.sqrt(sum / total);
  }

  private double multiplier() {
    double lowest = 0;
    double highest = 0;
    for (double term : terms) {
      lowest = Math.min(lowest, term);
      highest = Math.max(highest, term);
    }
    return new BrentSolver(1e-15, 1e-14)
        .solve(MAX_EVALUATIONS, this::meanTerm, -EDGE / highest, -EDGE / lowest);
  }

  private double meanTerm(double multiplier) {
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum += counts[i] * terms[i] / (1 + multiplier * terms[i]);
    }
    return sum / total;
  }
}

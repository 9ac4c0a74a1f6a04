package kisen.tune;

import java.util.List;
import org.hipparchus.util.MathArrays;

/**
 * What is expected of a parameter before its own games. The parameters of one tune are alike in how
 * near their starts are and in how tight their ranges, so this is learned from all of them.
 */
final class CurvePrior {
  /** The steepnesses that are tried. At the first a parameter does nothing. */
  static final double[] STEEPNESSES = new double[19];

  static final double[] SKEWS = {
    -80, -45, -25, -14, -8, -5, -3.2, -1.6, 0, 1.6, 3.2, 5, 8, 14, 25, 45, 80
  };

  /** The distance of an optimum from its start is normal, with one of these deviations. */
  static final double[] SPREADS = {0.004, 0.015, 0.05, 0.15, 0.4};

  /** For each steepness, the chance of each skew. A range that is too wide raises both. */
  static final double[][] SKEW_CHANCES = new double[STEEPNESSES.length][SKEWS.length];

  /** Many parameters have been tuned before, and start all but at their best. */
  private static final double[] USUAL_SPREADS = {0.45, 0.1, 0.17, 0.45, 0.2};

  private static final double[] USUAL_STEEPNESSES = new double[STEEPNESSES.length];

  /** The usual chances weigh as much as so many of the tune's own parameters. */
  private static final double USUAL_STEEPNESSES_WEIGHT = 6;

  private static final double USUAL_SPREADS_WEIGHT = 2;

  // Both are Student's t, whose long tails let the games overrule them.
  static {
    for (int k = 0; k < STEEPNESSES.length; k++) {
      STEEPNESSES[k] = k == 0 ? 0.05 : Math.pow(2, k);
      double octaves = (k - 7.3) / 2.2;
      USUAL_STEEPNESSES[k] = k == 0 ? 1.2 : Math.pow(1 + octaves * octaves / 3, -2);
      double scale = 3 * Math.sqrt(1 + STEEPNESSES[k] / 400);
      for (int s = 0; s < SKEWS.length; s++) {
        SKEW_CHANCES[k][s] =
            cellWidth(SKEWS, s) * Math.pow(1 + Math.pow(SKEWS[s] / scale, 2) / 4, -2.5);
      }
      SKEW_CHANCES[k] = normalized(SKEW_CHANCES[k]);
    }
  }

  static final CurvePrior USUAL = new CurvePrior(USUAL_STEEPNESSES, USUAL_SPREADS);

  final double[] steepnessChances;
  private final double[] spreadChances;

  private CurvePrior(double[] steepnessWeights, double[] spreadWeights) {
    steepnessChances = normalized(steepnessWeights);
    spreadChances = normalized(spreadWeights);
  }

  /** Returns the mean of these posteriors and a few usual ones: one step of empirical Bayes. */
  static CurvePrior learnedFrom(List<CurvePosterior> posteriors) {
    double[] steepnesses = MathArrays.scale(USUAL_STEEPNESSES_WEIGHT, USUAL.steepnessChances);
    double[] spreads = MathArrays.scale(USUAL_SPREADS_WEIGHT, USUAL_SPREADS);
    for (CurvePosterior posterior : posteriors) {
      steepnesses = MathArrays.ebeAdd(steepnesses, posterior.steepnessChances);
      spreads = MathArrays.ebeAdd(spreads, posterior.spreadChances);
    }
    return new CurvePrior(steepnesses, spreads);
  }

  /** Returns the density of that distance from the start, as far as it comes from each spread. */
  double[] densities(double distance) {
    double[] densities = new double[SPREADS.length];
    for (int i = 0; i < densities.length; i++) {
      double z = distance / SPREADS[i];
      densities[i] = spreadChances[i] * Math.exp(-z * z / 2) / SPREADS[i];
    }
    return densities;
  }

  /** Returns twice the stretch that a point of a grid stands for. */
  static double cellWidth(double[] grid, int index) {
    return grid[Math.min(index + 1, grid.length - 1)] - grid[Math.max(index - 1, 0)];
  }

  static double[] normalized(double[] weights) {
    return MathArrays.normalizeArray(weights, 1);
  }
}

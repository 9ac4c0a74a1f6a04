package kisen.tune;

import static kisen.tune.CurvePrior.SKEWS;
import static kisen.tune.CurvePrior.SKEW_CHANCES;
import static kisen.tune.CurvePrior.SPREADS;
import static kisen.tune.CurvePrior.STEEPNESSES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.apache.commons.lang3.math.NumberUtils;

/** How likely each curve is for one parameter, worked out on a grid. */
final class CurvePosterior {
  private static final int SAMPLES = 160;
  private static final double GOLDEN_RATIO = 0.6180339887;

  /** Curves that are less likely than the best by this many nats are passed over. */
  private static final double NEGLIGIBLE = 14;

  /** At this steepness, a quarter of the range costs 1 Elo. */
  private static final double STEEPNESS_THAT_MATTERS = 16;

  final double[] steepnessChances;
  final double[] spreadChances;

  /** Equally likely curves, in the order of their optima. */
  final List<Curve> samples = new ArrayList<>();

  /** The place at which the least Elo is expected to be lost. */
  final double best;

  /** {@code focus} is the place around which the grid is fine, besides the start. */
  CurvePosterior(
      Collection<Comparison> evidence,
      double scoreVariance,
      CurvePrior prior,
      double start,
      double focus) {
    double[] optima = grid(start, focus);
    // Both run over the optima, then the skews, then the steepnesses.
    double[] logs = logLikelihoods(evidence, scoreVariance, optima);
    double[] chances = new double[logs.length];
    double top = NumberUtils.max(logs);
    double[] bySteepness = new double[STEEPNESSES.length];
    double[] bySpread = new double[SPREADS.length];
    double total = 0;
    double moment = 0;
    double mass = 0;
    for (int m = 0, at = 0; m < optima.length; m++) {
      double[] densities = prior.densities(optima[m] - start);
      double density = Arrays.stream(densities).sum();
      double priorOfOptimum = density * CurvePrior.cellWidth(optima, m);
      double ofOptimum = 0;
      for (int s = 0; s < SKEWS.length; s++) {
        for (int k = 0; k < STEEPNESSES.length; k++, at++) {
          if (logs[at] > top - NEGLIGIBLE) {
            double before = priorOfOptimum * prior.steepnessChances[k] * SKEW_CHANCES[k][s];
            chances[at] = before * Math.exp(logs[at] - top);
            bySteepness[k] += chances[at];
            ofOptimum += chances[at];
            mass += chances[at] * STEEPNESSES[k];
            moment += chances[at] * STEEPNESSES[k] * optima[m];
          }
        }
      }
      for (int i = 0; i < SPREADS.length; i++) {
        bySpread[i] += ofOptimum * densities[i] / density;
      }
      total += ofOptimum;
    }
    steepnessChances = CurvePrior.normalized(bySteepness);
    spreadChances = CurvePrior.normalized(bySpread);
    best = Math.max(0, Math.min(1, moment / mass));
    sample(chances, total, optima);
  }

  /** Returns places that lie close together near the start and the focus, and go past the range. */
  private static double[] grid(double start, double focus) {
    var places = new TreeSet<Double>(List.of(focus));
    for (int side = -1; side <= 1; side += 2) {
      for (double place = focus; Math.abs(place - 0.5) < 1.3; ) {
        double nearFocus = 0.0012 + 0.17 * Math.abs(place - focus);
        place += side * Math.min(nearFocus, 0.004 + 0.5 * Math.abs(place - start));
        places.add(place);
      }
    }
    return places.stream().mapToDouble(Double::doubleValue).toArray();
  }

  /**
   * A curve of steepness 1 predicts u·a + b for a comparison, where only u depends on the optimum.
   * So five sums over the evidence serve all curves of one skew.
   */
  private static double[] logLikelihoods(
      Collection<Comparison> evidence, double scoreVariance, double[] optima) {
    double[] logs = new double[optima.length * SKEWS.length * STEEPNESSES.length];
    for (int s = 0; s < SKEWS.length; s++) {
      double skew = SKEWS[s];
      double aa = 0;
      double ab = 0;
      double bb = 0;
      double aElo = 0;
      double bElo = 0;
      for (Comparison seen : evidence) {
        double gap = seen.high - seen.low;
        double a =
            skew == 0
                ? 2 * gap
                : 2 * (Math.exp(skew * seen.low) - Math.exp(skew * seen.high)) / (skew * skew);
        double b = skew == 0 ? -gap * (seen.high + seen.low) : 2 * gap / skew;
        double weight = seen.weight(scoreVariance);
        double elo = seen.elo();
        aa += weight * a * a;
        ab += weight * a * b;
        bb += weight * b * b;
        aElo += weight * a * elo;
        bElo += weight * b * elo;
      }
      for (int m = 0; m < optima.length; m++) {
        double u = skew == 0 ? optima[m] : Math.exp(-skew * optima[m]);
        double fit = u * aElo + bElo;
        double norm = u * u * aa + 2 * u * ab + bb;
        int at = (m * SKEWS.length + s) * STEEPNESSES.length;
        for (double steepness : STEEPNESSES) {
          logs[at++] = steepness * (fit - steepness * norm / 2);
        }
      }
    }
    return logs;
  }

  /** Takes one curve from each equal share of the chances, at a place that varies among them. */
  private void sample(double[] chances, double total, double[] optima) {
    double sum = 0;
    double next = total * 0.5 / SAMPLES;
    for (int at = 0; at < chances.length; at++) {
      sum += chances[at];
      while (sum > next && samples.size() < SAMPLES) {
        int shape = at / STEEPNESSES.length;
        samples.add(
            new Curve(
                optima[shape / SKEWS.length],
                STEEPNESSES[at % STEEPNESSES.length],
                SKEWS[shape % SKEWS.length]));
        next = total * (samples.size() + (samples.size() * GOLDEN_RATIO + 0.5) % 1) / SAMPLES;
      }
    }
  }

  /** Returns the value at that place, or for a whole number the better of its two neighbours. */
  double valueNear(Parameter parameter, double place) {
    double value = parameter.clamp(parameter.valueAt(place));
    if (!parameter.integer()) {
      return value;
    }
    double below = Math.floor(value + 1e-9);
    double above = Math.ceil(value - 1e-9);
    double lead = 0;
    for (Curve curve : samples) {
      lead +=
          Curve.visible(
              curve.cost(parameter.placeOf(below)) - curve.cost(parameter.placeOf(above)));
    }
    return lead > 0 ? above : below;
  }

  /** Returns a tuner's choice with what this knows of its parameter. */
  TunedValue describe(Parameter parameter, double value) {
    int tail = samples.size() / 40;
    double low = parameter.valueAt(samples.get(tail - 1).optimumInRange());
    double high = parameter.valueAt(samples.get(samples.size() - tail).optimumInRange());
    double matters = 0;
    for (int k = 0; k < STEEPNESSES.length; k++) {
      matters += STEEPNESSES[k] >= STEEPNESS_THAT_MATTERS ? steepnessChances[k] : 0;
    }
    return new TunedValue(
        value,
        Math.min(value, parameter.nearest(low)),
        Math.max(value, parameter.nearest(high)),
        Math.min(1, matters));
  }
}

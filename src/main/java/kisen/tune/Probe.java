package kisen.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;

/**
 * The two values of a parameter that are to meet.
 *
 * @param center the best value so far
 * @param gain the Elo that their games are expected to save
 * @param variance the expected square of the Elo between them
 */
record Probe(double center, double low, double high, double gain, double variance) {
  private static final double WIDEST_STEP = 0.4;
  private static final double NARROWEST_STEP = 0.002;

  /**
   * What the whole tune asks of each probe.
   *
   * @param noise the variance of the Elo that its games will show
   * @param maxCost the Elo by which a value may be expected to trail the best. The curves are only
   *     roughly true, and far from the optimum they would mislead.
   * @param price the gain that the other parameters lose for each unit of its variance
   */
  record Terms(double noise, double maxCost, double price) {}

  /** A value, and its cost in Elo on each of the likely curves. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Candidate(double value, double[] costs) {}

  /** Chooses the values whose games best tell on which side of the best so far the optimum lies. */
  static Probe choose(Parameter parameter, CurvePosterior posterior, SafeRange range, Terms terms) {
    double center = posterior.valueNear(parameter, range.nearestSafe(posterior.best));
    double best = parameter.placeOf(center);
    List<Curve> curves = posterior.samples;
    int count = curves.size();
    double[] slopes = new double[count];
    double steepness = 0;
    for (int i = 0; i < count; i++) {
      double distance = best - curves.get(i).optimumInRange();
      double capped =
          Math.min(curves.get(i).steepness(), Curve.ROUT_ELO / (distance * distance + 1e-9));
      slopes[i] = capped * distance;
      steepness += capped / count;
    }
    double meanSlope = Arrays.stream(slopes).sum() / count;
    List<Candidate> candidates = candidates(parameter, curves, range, center, terms.maxCost);
    var chosen = new Probe(center, center, center, 0, 0);
    double top = 0;
    for (int next = 1; next < candidates.size(); next++) {
      Candidate high = candidates.get(next);
      for (Candidate low : candidates.subList(0, next)) {
        double mean = 0;
        double meanSquare = 0;
        double covariance = 0;
        for (int i = 0; i < count; i++) {
          double elo = low.costs[i] - high.costs[i];
          mean += elo;
          meanSquare += elo * elo;
          covariance += elo * (slopes[i] - meanSlope);
        }
        mean /= count;
        meanSquare /= count;
        covariance /= count;
        double gain =
            covariance * covariance / steepness / (meanSquare - mean * mean + terms.noise);
        // A wide probe also shows the curve's shape, which later probes gain by.
        double worth = (gain - terms.price * meanSquare) * (high.value - low.value);
        if (worth > top) {
          top = worth;
          chosen = new Probe(center, low.value, high.value, gain, meanSquare);
        }
      }
    }
    return chosen;
  }

  /** Returns the values that may be tried, in rising order. */
  private static List<Candidate> candidates(
      Parameter parameter, List<Curve> curves, SafeRange range, double center, double maxCost) {
    double best = parameter.placeOf(center);
    var values = new TreeSet<Double>(List.of(center));
    for (int side = -1; side <= 1; side += 2) {
      for (double step = WIDEST_STEP; step > NARROWEST_STEP; step /= step > 0.1 ? 1.25 : 1.6) {
        values.add(parameter.nearest(parameter.valueAt(range.nearestInReach(best + side * step))));
      }
      if (parameter.integer()) {
        values.add(parameter.nearest(center + side));
      }
    }
    values.removeIf(value -> value != center && range.isWalledOff(parameter.placeOf(value)));
    double[] atBest = curves.stream().mapToDouble(curve -> curve.cost(best)).toArray();
    var candidates = new ArrayList<Candidate>();
    for (double value : values) {
      double place = parameter.placeOf(value);
      double[] costs = new double[curves.size()];
      double sum = 0;
      for (int i = 0; i < costs.length; i++) {
        costs[i] = Curve.visible(curves.get(i).cost(place) - atBest[i]);
        sum += costs[i];
      }
      if (sum <= maxCost * costs.length || (parameter.integer() && Math.abs(value - center) <= 1)) {
        candidates.add(new Candidate(value, costs));
      }
    }
    return candidates;
  }
}

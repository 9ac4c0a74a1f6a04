package kisen.stats;

import org.hipparchus.special.Erf;

/**
 * How much stronger a sample shows an engine to be. Every figure is finite, for any sample.
 *
 * @param eloError half the width of the 95 % interval, as is {@code neloError}
 * @param los the likelihood of superiority, in percent
 */
public record Estimate(double elo, double eloError, double nelo, double neloError, double los) {
  public static Estimate of(Sample sample) {
    double size = (double) Math.max(1, sample.size());
    // A perfect score has no Elo, so it counts as halfway to the next best that pairs can give.
    double mean = awayFromEnds(sample.mean(), 1 / (8 * size));
    double error = Math.sqrt(sample.variance() / size);
    double margin = Math.min(0.001, Math.min(mean, 1 - mean) / 10);
    double highest = Elo.ofScore(awayFromEnds(mean + Elo.Z_95 * error, margin));
    double lowest = Elo.ofScore(awayFromEnds(mean - Elo.Z_95 * error, margin));
    double neloPerScore = Elo.NORMALIZED / Math.sqrt(sample.gamesEach() * sample.variance());
    return new Estimate(
        Elo.ofScore(mean),
        (highest - lowest) / 2,
        (mean - 0.5) * neloPerScore,
        Elo.Z_95 * error * neloPerScore,
        50 * (1 + Erf.erf((mean - 0.5) / error / Math.sqrt(2))));
  }

  private static double awayFromEnds(double score, double margin) {
    return Math.max(margin, Math.min(1 - margin, score));
  }
}

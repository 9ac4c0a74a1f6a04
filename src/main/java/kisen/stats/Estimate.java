package kisen.stats;

import org.hipparchus.special.Erf;

/**
 * How much stronger a sample shows an engine to be. Every figure is finite, for any sample.
 *
 * @param eloLow the lower end of the 95 % interval, which is lopsided for a score far from ½
 * @param eloError half the width of the 95 % interval, as is {@code neloError}
 * @param los the likelihood of superiority, in percent
 */
public record Estimate(
    double elo,
    double eloLow,
    double eloHigh,
    double eloError,
    double nelo,
    double neloError,
    double los) {
  public static Estimate of(Sample sample) {
    double size = Math.max(1, sample.effectiveSize());
    // A perfect score has no Elo, so it counts as halfway to the next best that pairs can give.
    double seen = awayFromEnds(sample.mean(), 1 / (8.0 * (double) Math.max(1, sample.size())));
    double mean = awayFromEnds(sample.mean(), 1 / (8 * size));

    double error = Math.sqrt(sample.variance() / size);
    double elo = Elo.ofScore(seen);
    double margin = Math.min(0.001, Math.min(seen, 1 - seen) / 10);
    double highest = Math.max(elo, Elo.ofScore(awayFromEnds(mean + Elo.Z_95 * error, margin)));
    double lowest = Math.min(elo, Elo.ofScore(awayFromEnds(mean - Elo.Z_95 * error, margin)));
    double neloPerScore = Elo.NORMALIZED / Math.sqrt(sample.gamesEach() * sample.variance());
    return new Estimate(
        elo,
        lowest,
        highest,
        (highest - lowest) / 2,
        (seen - 0.5) * neloPerScore,
        Elo.Z_95 * error * neloPerScore,
        50 * (1 + Erf.erf((mean - 0.5) / error / Math.sqrt(2))));
  }

  private static double awayFromEnds(double score, double margin) {
    return Math.max(margin, Math.min(1 - margin, score));
  }
}

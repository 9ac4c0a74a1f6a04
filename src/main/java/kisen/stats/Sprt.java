package kisen.stats;

import org.jspecify.annotations.Nullable;

/**
 * A generalised sequential probability ratio test of H0, that the first engine is stronger by
 * {@code elo0}, against H1, that it is stronger by {@code elo1}.
 *
 * @param alpha the chance of accepting H1 when H0 holds
 * @param beta the chance of accepting H0 when H1 holds
 */
public record Sprt(double elo0, double elo1, double alpha, double beta, Model model) {
  /** No bound lies further from 0. At this Elo, an engine drops one game in ten billion. */
  public static final int MAX_ELO = 4000;

  /** The scale on which the bounds are given. */
  public enum Model {
    NORMALIZED,
    LOGISTIC
  }

  public double lowerBound() {
    return Math.log(beta / (1 - alpha));
  }

  public double upperBound() {
    return Math.log((1 - beta) / alpha);
  }

  /** Returns the exact generalised log-likelihood ratio. */
  public double llr(Sample sample) {
    return sample.size() == 0 ? 0 : likelihood(sample, elo1) - likelihood(sample, elo0);
  }

  private double likelihood(Sample sample, double elo) {
    return model == Model.LOGISTIC
        ? Likelihood.withElo(sample, elo)
        : Likelihood.withStandardScore(
            sample, Math.sqrt(sample.gamesEach()) * elo / Elo.NORMALIZED);
  }

  /** Returns the hypothesis to accept at that LLR, or null if the test must go on. */
  public @Nullable Verdict verdict(double llr) {
    return llr >= upperBound() ? Verdict.H1 : llr <= lowerBound() ? Verdict.H0 : null;
  }
}

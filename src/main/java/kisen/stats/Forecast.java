package kisen.stats;

/**
 * How an SPRT is expected to go on, if its LLR moves as a Brownian motion. That is close for the
 * narrow bounds of real tests, and runs short for a test of a few dozen games.
 *
 * @param passChance the chance that it accepts H1, from 0 to 1
 * @param games the mean number of games until either verdict
 */
public record Forecast(double passChance, double games) {
  /** The standard deviation of a game if none is drawn, which is nearly so in shogi. */
  private static final double DECISIVE_DEVIATION = 0.5;

  /** Forecasts a whole test for an engine of the given strength, on the scale of the bounds. */
  public static Forecast before(Sprt sprt, double elo) {
    return from(sprt, 0, DECISIVE_DEVIATION, standardScore(sprt, elo, DECISIVE_DEVIATION));
  }

  /** Forecasts the rest of a test, as a mean over the strengths that its sample allows. */
  public static Forecast after(Sprt sprt, Sample sample) {
    double llr = sprt.llr(sample);
    Verdict verdict = sprt.verdict(llr);
    if (verdict != null) {
      return new Forecast(verdict == Verdict.H1 ? 1 : 0, 0);
    }
    double deviation = Math.sqrt(sample.gamesEach() * sample.variance());
    double seen = (sample.mean() - 0.5) / deviation;
    double error = 1 / Math.sqrt(Math.max(1, sample.effectiveGames()));
    double weights = 0;
    double passChance = 0;
    double games = 0;
    for (int step = -200; step <= 200; step++) {
      double z = step / 50.0;
      double weight = Math.exp(-z * z / 2);
      Forecast forecast = from(sprt, llr, deviation, seen + z * error);
      weights += weight;
      passChance += weight * forecast.passChance;
      games += weight * forecast.games;
    }
    return new Forecast(passChance / weights, games / weights);
  }

  /** Solves the gambler's ruin, with strengths in standard deviations of a game. */
  private static Forecast from(Sprt sprt, double llr, double deviation, double strength) {
    double t0 = standardScore(sprt, sprt.elo0(), deviation);
    double t1 = standardScore(sprt, sprt.elo1(), deviation);
    double variance = (t1 - t0) * (t1 - t0);
    double drift = (t1 - t0) * (strength - (t0 + t1) / 2);
    double below = llr - sprt.lowerBound();
    double above = sprt.upperBound() - llr;
    double pull = 2 * Math.abs(drift) / variance;
    if (pull < 1e-6) {
      return new Forecast(below / (below + above), below * above / variance);
    }
    double behind = drift > 0 ? below : above;
    double withDrift = Math.expm1(-pull * behind) / Math.expm1(-pull * (below + above));
    double passChance = drift > 0 ? withDrift : 1 - withDrift;
    return new Forecast(passChance, (passChance * above - (1 - passChance) * below) / drift);
  }

  private static double standardScore(Sprt sprt, double elo, double deviation) {
    return sprt.model() == Sprt.Model.LOGISTIC
        ? (Elo.toScore(elo) - 0.5) / deviation
        : elo / Elo.NORMALIZED;
  }
}

package kisen.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The default method. Each parameter has a probe of two values, and in each pair a coin decides
 * which side gets which, so one pair informs all parameters. Now and then a curve is fitted to all
 * that each has shown, and gives its next probe. docs/tuning.md has the reasons.
 */
final class BayesianTuner implements Tuner {
  /** A fit comes when the pairs have grown by a twelfth, and by this many at least. */
  private static final int LEAST_BATCH = 32;

  private static final int GROWTH_DIVISOR = 12;

  /** Where the two sides differ by a variance of this many Elo², results tell half as much. */
  private static final double SATURATION = 277 * 277;

  /** The usual variance of a score weighs as much as so many of the tune's own pairs. */
  private static final int USUAL_PAIRS = 20;

  private final List<ParameterFit> fits;
  private final long seed;
  private CurvePrior prior = CurvePrior.USUAL;
  private long pairs;
  private long nextFit;
  private double squares;
  private double price;
  private double totalVariance;
  private volatile List<Probe> probes = List.of();

  BayesianTuner(List<Parameter> parameters, long seed) {
    this.seed = seed;
    fits = parameters.stream().map(ParameterFit::new).toList();
    // The first fit only finds the price.
    refit();
    refit();
  }

  @Override
  public Trial propose(long pair) {
    RandomGenerator random = Trial.random(seed, pair);
    List<Probe> now = probes;
    var trial = new Trial(new double[now.size()], new double[now.size()]);
    for (int i = 0; i < now.size(); i++) {
      boolean firstIsHigh = random.nextBoolean();
      trial.first()[i] = firstIsHigh ? now.get(i).high() : now.get(i).low();
      trial.second()[i] = firstIsHigh ? now.get(i).low() : now.get(i).high();
    }
    return trial;
  }

  @Override
  public void learn(Trial trial, double score) {
    pairs++;
    squares += (score - 0.5) * (score - 0.5);
    for (int i = 0; i < fits.size(); i++) {
      ParameterFit fit = fits.get(i);
      double blur = Math.sqrt(1 + (totalVariance - fit.probe().variance()) / SATURATION);
      if (fit.learn(pairs, trial.first()[i], trial.second()[i], score, blur, scoreVariance())) {
        fits.forEach(ParameterFit::maskLatest);
        nextFit = pairs;
      }
    }
    if (pairs >= nextFit) {
      refit();
    }
  }

  private double scoreVariance() {
    return (squares + USUAL_PAIRS * Comparison.USUAL_VARIANCE) / (double) (pairs + USUAL_PAIRS);
  }

  private void refit() {
    // A probe is chosen as if it stood for half as many pairs as there have been.
    double horizon = 100 + (double) pairs / 2;
    double noise =
        Comparison.eloVariance(scoreVariance()) * (1 + totalVariance / SATURATION) / horizon;
    // Probes narrow with the cube root of the pairs, which balances bias against noise.
    double maxCost = 28 * Math.cbrt(4000 / (double) (pairs + 1000));
    var terms = new Probe.Terms(noise, maxCost, price);
    var posteriors = new ArrayList<CurvePosterior>();
    double gain = 0;
    totalVariance = 0;
    for (ParameterFit fit : fits) {
      posteriors.add(fit.refit(pairs, scoreVariance(), prior, terms));
      gain += fit.probe().gain();
      totalVariance += fit.probe().variance();
    }
    price = gain / (SATURATION + totalVariance);
    prior = CurvePrior.learnedFrom(posteriors);
    probes = fits.stream().map(ParameterFit::probe).toList();
    nextFit = pairs + Math.max(LEAST_BATCH, pairs / GROWTH_DIVISOR);
  }

  @Override
  public double[] current() {
    return probes.stream().mapToDouble(Probe::center).toArray();
  }

  @Override
  public List<TunedValue> results() {
    return fits.stream().map(fit -> fit.result(scoreVariance(), prior)).toList();
  }
}

package kisen.tune;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** All that the default method has seen of one parameter, and what it tries next. */
final class ParameterFit {
  /** Pairs that were in play at a fit still belong to one of the last few comparisons. */
  private static final int RECENT = 3;

  /** A value is safe once it has played so many pairs, and trails by less than this lead. */
  private static final int PAIRS_TO_CONFIRM = 23;

  private static final double SUSPECT_LEAD = 0.25;

  /** A rout by more than this lead is a cliff, which no curve would fit. */
  private static final double CLIFF_LEAD = 0.75;

  private final Parameter parameter;
  private final SafeRange range;
  private final List<Comparison> comparisons = new ArrayList<>();
  private final Set<Comparison> routs = new HashSet<>();

  /** Those during which some parameter wrecked the engine, so that they hide other wrecks. */
  private final Set<Comparison> masked = new HashSet<>();

  private double focus;
  private Probe probe;

  ParameterFit(Parameter parameter) {
    this.parameter = parameter;
    focus = parameter.placeOf(parameter.start());
    range = new SafeRange(focus);
    probe = new Probe(parameter.start(), parameter.start(), parameter.start(), 0, 0);
  }

  Probe probe() {
    return probe;
  }

  /**
   * Takes a pair's result, and tells whether it has shown one of the values to wreck the engine.
   *
   * @param blur by how much the other parameters' differences blur this one's
   */
  boolean learn(
      long pair, double first, double second, double score, double blur, double scoreVariance) {
    if (first == second) {
      return false;
    }
    double low = parameter.placeOf(Math.min(first, second));
    double high = parameter.placeOf(Math.max(first, second));
    Comparison seen = comparison(pair, low, high, blur);
    seen.add(pair, first > second ? score : 1 - score);
    boolean isNewRout = seen.isRout(Math.max(0.1, scoreVariance)) && routs.add(seen);
    if (isNewRout) {
      range.wallOff(seen.lead() > 0 ? low : high, seen.lead() > 0 ? high : low, pair);
    }
    return isNewRout;
  }

  /** An old comparison is not added to, since the other parameters have moved since. */
  private Comparison comparison(long pair, double low, double high, double blur) {
    for (int i = comparisons.size() - 1; i >= Math.max(0, comparisons.size() - RECENT); i--) {
      Comparison seen = comparisons.get(i);
      if (seen.low == low && seen.high == high && seen.meanPair() > 0.9 * (double) pair - 50) {
        return seen;
      }
    }
    comparisons.add(new Comparison(low, high, blur));
    return comparisons.get(comparisons.size() - 1);
  }

  void maskLatest() {
    if (!comparisons.isEmpty()) {
      masked.add(comparisons.get(comparisons.size() - 1));
    }
  }

  /** Fits the curve anew and chooses the next probe. */
  CurvePosterior refit(long pairs, double scoreVariance, CurvePrior prior, Probe.Terms terms) {
    int count = comparisons.size();
    for (Comparison seen : comparisons.subList(Math.max(0, count - RECENT), count)) {
      if (seen.pairs() >= PAIRS_TO_CONFIRM && !routs.contains(seen) && !masked.contains(seen)) {
        if (seen.lead() < SUSPECT_LEAD) {
          range.confirm(seen.low);
        }
        if (seen.lead() > -SUSPECT_LEAD) {
          range.confirm(seen.high);
        }
      }
    }
    range.forgetOldWalls(pairs);
    CurvePosterior posterior = posterior(scoreVariance, prior);
    focus = posterior.best;
    probe = Probe.choose(parameter, posterior, range, terms);
    return posterior;
  }

  TunedValue result(double scoreVariance, CurvePrior prior) {
    CurvePosterior posterior = posterior(scoreVariance, prior);
    TunedValue result =
        posterior.describe(
            parameter, posterior.valueNear(parameter, range.nearestSafe(posterior.best)));
    return routs.isEmpty()
        ? result
        : new TunedValue(result.value(), result.low(), result.high(), 1);
  }

  private CurvePosterior posterior(double scoreVariance, CurvePrior prior) {
    var evidence = new ArrayList<>(comparisons);
    evidence.removeIf(seen -> Math.abs(seen.lead()) > CLIFF_LEAD && routs.contains(seen));
    return new CurvePosterior(
        evidence, scoreVariance, prior, parameter.placeOf(parameter.start()), focus);
  }
}

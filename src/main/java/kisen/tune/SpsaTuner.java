package kisen.tune;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * SPSA as OpenBench runs it at its defaults: each iteration perturbs all parameters once, plays
 * eight pairs, and steps by the wins less the losses. The default method's curves, fitted to the
 * same games, give its intervals.
 */
final class SpsaTuner implements Tuner {
  private static final int PAIRS_PER_ITERATION = 8;
  private static final double ALPHA = 0.602;
  private static final double GAMMA = 0.101;
  private static final double STABILITY_RATIO = 0.1;

  /** Comparisons that agree to this share of {@code c_end} are one, which bounds their number. */
  private static final double GRAIN = 0.125;

  private final List<Parameter> parameters;
  private final double iterations;
  private final long seed;
  private final double[] values;
  private final List<Map<List<Long>, Comparison>> comparisons = new ArrayList<>();
  private long pairs;

  /** The first side's wins less its losses, in the iteration that is being learned. */
  private double lead;

  private long proposedIteration;
  private Trial proposed = new Trial(new double[0], new double[0]);

  /** One parameter's part in an iteration. */
  private record Perturbation(double offset, double rounding, double stepPerWin) {}

  SpsaTuner(List<Parameter> parameters, long plannedPairs, long seed) {
    this.parameters = parameters;
    this.seed = seed;
    iterations = Math.ceil((double) plannedPairs / PAIRS_PER_ITERATION);
    values = parameters.stream().mapToDouble(Parameter::start).toArray();
    parameters.forEach(parameter -> comparisons.add(new LinkedHashMap<>()));
  }

  private static long iterationOf(long pair) {
    return 1 + (pair - 1) / PAIRS_PER_ITERATION;
  }

  private List<Perturbation> perturbations(long iteration) {
    RandomGenerator random = Trial.random(seed, iteration);
    double stability = STABILITY_RATIO * iterations;
    double cScale = Math.pow(iterations / (double) iteration, GAMMA);
    double aScale = Math.pow((stability + iterations) / (stability + (double) iteration), ALPHA);
    var all = new ArrayList<Perturbation>();
    for (Parameter parameter : parameters) {
      double c = Math.max(parameter.cEnd() * cScale, parameter.integer() ? 0.5 : 0);
      double a = parameter.rEnd() * parameter.cEnd() * parameter.cEnd() * aScale;
      int sign = random.nextBoolean() ? 1 : -1;
      all.add(new Perturbation(sign * c, random.nextDouble(), sign * a / c));
    }
    return all;
  }

  @Override
  public synchronized Trial propose(long pair) {
    if (proposedIteration != iterationOf(pair)) {
      proposedIteration = iterationOf(pair);
      List<Perturbation> perturbations = perturbations(proposedIteration);
      proposed = new Trial(perturbed(perturbations, 1), perturbed(perturbations, -1));
    }
    return proposed;
  }

  /** Both sides round a whole number by one random share, so that it is right on average. */
  private double[] perturbed(List<Perturbation> perturbations, int side) {
    double[] moved = new double[values.length];
    for (int i = 0; i < moved.length; i++) {
      Parameter parameter = parameters.get(i);
      Perturbation by = perturbations.get(i);
      double value = values[i] + side * by.offset;
      moved[i] = parameter.clamp(parameter.integer() ? Math.floor(value + by.rounding) : value);
    }
    return moved;
  }

  @Override
  public synchronized void learn(Trial trial, double score) {
    pairs++;
    lead += 4 * score - 2;
    if (pairs % PAIRS_PER_ITERATION == 0) {
      System.arraycopy(current(), 0, values, 0, values.length);
      lead = 0;
    }
    for (int i = 0; i < values.length; i++) {
      compare(i, trial.first()[i], trial.second()[i], score);
    }
  }

  private void compare(int index, double first, double second, double score) {
    Parameter parameter = parameters.get(index);
    double low = Math.min(first, second);
    double high = Math.max(first, second);
    double grain = GRAIN * parameter.cEnd();
    comparisons
        .get(index)
        .computeIfAbsent(
            List.of(Math.round(low / grain), Math.round(high / grain)),
            key -> new Comparison(parameter.placeOf(low), parameter.placeOf(high), 1))
        .add(pairs, first > second ? score : 1 - score);
  }

  /** Includes the step for the pairs of an iteration that is not over. */
  @Override
  public synchronized double[] current() {
    List<Perturbation> perturbations = perturbations(iterationOf(Math.max(1, pairs)));
    double[] stepped = new double[values.length];
    for (int i = 0; i < stepped.length; i++) {
      stepped[i] = parameters.get(i).clamp(values[i] + lead * perturbations.get(i).stepPerWin);
    }
    return stepped;
  }

  @Override
  public List<TunedValue> results() {
    double[] now = current();
    var results = new ArrayList<TunedValue>();
    for (int i = 0; i < now.length; i++) {
      Parameter parameter = parameters.get(i);
      var posterior =
          new CurvePosterior(
              comparisons.get(i).values(),
              Comparison.USUAL_VARIANCE,
              CurvePrior.USUAL,
              parameter.placeOf(parameter.start()),
              parameter.placeOf(now[i]));
      results.add(posterior.describe(parameter, parameter.nearest(now[i])));
    }
    return results;
  }
}

package kisen.tune;

import java.util.List;

/** The ways to tune. */
public enum TuningMethod {
  BAYES,
  SPSA;

  public Tuner tuner(List<Parameter> parameters, long plannedPairs, long seed) {
    return this == BAYES
        ? new BayesianTuner(parameters, seed)
        : new SpsaTuner(parameters, plannedPairs, seed);
  }
}

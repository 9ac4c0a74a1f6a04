package kisen.tune;

/**
 * One guess at the Elo that a parameter costs over its range, which runs from 0 to 1: a parabola
 * that is steeper on one side, as engines' parameters are. It is known as the LINEX loss.
 *
 * @param steepness the cost of a small distance d from the optimum is this times d²
 * @param skew positive if values above the optimum cost more than those below
 */
record Curve(double optimum, double steepness, double skew) {
  /** Games tell little of a difference beyond this many Elo: one side wins nearly all of them. */
  static final double ROUT_ELO = 400;

  double cost(double place) {
    double distance = place - optimum;
    double z = skew * distance;
    return steepness
        * (skew == 0 ? distance * distance : 2 * (Math.exp(z) - 1 - z) / (skew * skew));
  }

  /** Returns by how much one place is weaker than another, levelling off at {@link #ROUT_ELO}. */
  static double visible(double elo) {
    return elo / Math.sqrt(1 + elo * elo / (ROUT_ELO * ROUT_ELO));
  }

  double optimumInRange() {
    return Math.max(0, Math.min(1, optimum));
  }
}

package kisen.tune;

/** The pairs in which a parameter had these two values, at places from 0 to 1 in its range. */
final class Comparison {
  /** The variance of a pair's score between level sides that never draw. */
  static final double USUAL_VARIANCE = 0.125;

  private static final double ELO_PER_LOGIT = 400 / Math.log(10);

  /** Over fewer pairs a large lead is mostly luck, which the logit would blow up. */
  private static final int PAIRS_FOR_THE_LOGIT = 16;

  private static final double MAX_LEAD = 0.9;

  /** A rout is a lead of this much, and of this many standard deviations. */
  private static final double ROUT_LEAD = 0.35;

  private static final double ROUT_DEVIATIONS = 4.2;

  final double low;
  final double high;

  /** By this factor the other parameters' differences blur this one's. */
  private final double blur;

  private long pairs;
  private double leads;
  private double pairNumbers;

  Comparison(double low, double high, double blur) {
    this.low = low;
    this.high = high;
    this.blur = blur;
  }

  /** {@code score} is the share of the points that the higher value took. */
  void add(long pair, double score) {
    pairs++;
    leads += 2 * score - 1;
    pairNumbers += (double) pair;
  }

  long pairs() {
    return pairs;
  }

  /** Returns the mean number of its pairs. */
  double meanPair() {
    return pairNumbers / (double) pairs;
  }

  /** Returns the higher value's mean lead, from −1 to 1. */
  double lead() {
    return leads / (double) pairs;
  }

  /** Tells whether one value has lost so heavily that it must wreck the engine. */
  boolean isRout(double scoreVariance) {
    return Math.abs(lead()) > ROUT_LEAD
        && Math.abs(leads) > ROUT_DEVIATIONS * Math.sqrt(4 * scoreVariance * (double) pairs);
  }

  /** Returns by how much the higher value is the stronger. */
  double elo() {
    double lead = Math.max(-MAX_LEAD, Math.min(MAX_LEAD, lead()));
    double logit = pairs < PAIRS_FOR_THE_LOGIT ? 2 * lead() : Math.log((1 + lead) / (1 - lead));
    return ELO_PER_LOGIT * blur * logit;
  }

  /** Returns the inverse of the variance of {@link #elo}, given the variance of a pair's score. */
  double weight(double scoreVariance) {
    return (double) pairs / (eloVariance(scoreVariance) * blur * blur);
  }

  /** Returns the variance of the Elo that one pair shows between level sides. */
  static double eloVariance(double scoreVariance) {
    return 16 * ELO_PER_LOGIT * ELO_PER_LOGIT * scoreVariance;
  }
}

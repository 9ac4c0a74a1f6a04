package kisen.stats;

/** The two scales of strength, and the confidence of their error bars. */
final class Elo {
  /** The Elo in one unit of log-odds. */
  static final double LOGISTIC = 400 / Math.log(10);

  /** The nElo of a mean score that is one standard deviation of a game above ½. */
  static final double NORMALIZED = 800 / Math.log(10);

  /** Half the width of a 95 % interval, in standard errors. */
  static final double Z_95 = 1.959963984540054;

  private Elo() {}

  static double toScore(double elo) {
    return 1 / (1 + Math.exp(-elo / LOGISTIC));
  }

  static double ofScore(double score) {
    return LOGISTIC * Math.log(score / (1 - score));
  }
}

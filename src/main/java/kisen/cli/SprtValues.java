package kisen.cli;

import java.util.Locale;
import kisen.stats.Sprt;

/** Reads the values that define an SPRT, for {@code -sprt} and for {@code kisen stats}. */
final class SprtValues {
  static final String DEFAULT_RATE = "0.05";
  static final String DEFAULT_MODEL = "normalized";

  /** Reports show two decimals. A test of closer bounds would take over 10^10 games. */
  private static final double LEAST_WIDTH = 0.00999;

  private static final double LEAST_RATE = 1e-12;

  private SprtValues() {}

  static Sprt read(
      FlagValue elo0, FlagValue elo1, FlagValue alpha, FlagValue beta, FlagValue model) {
    if (bound(elo1) - bound(elo0) < LEAST_WIDTH) {
      throw elo1.expected("a number above elo0, which is " + elo0.text() + ", by 0.01 or more");
    }
    if (rate(alpha) + rate(beta) >= 1) {
      throw beta.refused("alpha and beta must add up to less than 1.");
    }
    String name = model.oneOf(DEFAULT_MODEL, "logistic").toUpperCase(Locale.ROOT);
    return new Sprt(bound(elo0), bound(elo1), rate(alpha), rate(beta), Sprt.Model.valueOf(name));
  }

  private static double bound(FlagValue value) {
    double elo = value.decimal();
    if (Math.abs(elo) > Sprt.MAX_ELO) {
      throw value.expected("a number from -" + Sprt.MAX_ELO + " to " + Sprt.MAX_ELO);
    }
    return elo;
  }

  static double rate(FlagValue value) {
    double rate = value.decimal();
    if (rate < LEAST_RATE || rate >= 1) {
      throw value.expected("a probability above 0 and below 1, such as " + DEFAULT_RATE);
    }
    return rate;
  }
}

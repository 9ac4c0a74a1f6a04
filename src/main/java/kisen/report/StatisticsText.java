package kisen.report;

import static kisen.report.Figures.fixed;

import kisen.stats.Estimate;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import org.jspecify.annotations.Nullable;

/** The lines about Elo and the SPRT that a run and {@code kisen stats} print. */
final class StatisticsText {
  private StatisticsText() {}

  static String elo(Estimate estimate) {
    return "Elo: "
        + Figures.withError(estimate.elo(), estimate.eloError())
        + ", nElo: "
        + Figures.withError(estimate.nelo(), estimate.neloError());
  }

  static String los(Estimate estimate) {
    return "LOS: " + Figures.percent(estimate.los());
  }

  static String llr(Sprt sprt, double llr) {
    return "LLR: "
        + fixed(llr, 2)
        + (" (" + fixed(progress(sprt, llr), 1) + "%) ")
        + (limits(sprt) + " " + hypotheses(sprt));
  }

  static String verdict(Sprt sprt, @Nullable Verdict verdict) {
    return name(sprt)
        + (verdict == null ? " has no verdict yet" : " completed - " + verdict + " was accepted");
  }

  /** Returns the percentage of the way to a bound, negative towards the lower one. */
  static double progress(Sprt sprt, double llr) {
    return 100 * llr / (llr < 0 ? -sprt.lowerBound() : sprt.upperBound());
  }

  static String limits(Sprt sprt) {
    return "(" + fixed(sprt.lowerBound(), 2) + ", " + fixed(sprt.upperBound(), 2) + ")";
  }

  static String name(Sprt sprt) {
    return "SPRT (" + hypotheses(sprt) + ")";
  }

  private static String hypotheses(Sprt sprt) {
    return "[" + fixed(sprt.elo0(), 2) + ", " + fixed(sprt.elo1(), 2) + "]";
  }
}

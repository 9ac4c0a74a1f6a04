package kisen.web;

import static kisen.report.Figures.fixed;

import kisen.report.Bounds;
import kisen.report.Rank;
import kisen.report.Summary;
import kisen.stats.Estimate;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import org.jspecify.annotations.Nullable;

/** What a run has shown, in words that claim no more than its games do. */
record Headline(Tone tone, String title, String detail) {
  /** Whether the news is good for the first engine. */
  enum Tone {
    GOOD,
    BAD,
    OPEN
  }

  static Headline of(Summary summary, Stage stage) {
    if (summary.finishedGames() == 0) {
      return new Headline(Tone.OPEN, "No games yet", "Figures appear as games finish.");
    }
    if (summary.ranking().stream().allMatch(rank -> rank.results().games() == 0)) {
      return new Headline(
          Tone.OPEN, "No result yet", "Games count in pairs, and no pair is complete.");
    }
    if (summary.engines().size() > 2) {
      return ofRanking(summary.ranking().get(0), summary.ranking().get(1), stage);
    }
    String first = summary.engines().get(0);
    String second = summary.engines().get(1);
    String elo = strength(first, second, summary.estimate());
    Bounds sprt = summary.sprt();
    return sprt == null
        ? ofMatch(first, second, summary.estimate(), elo)
        : ofTest(first, sprt.settings(), summary.verdict(), elo);
  }

  private static Headline ofTest(String first, Sprt sprt, @Nullable Verdict verdict, String elo) {
    String unit = sprt.model() == Sprt.Model.LOGISTIC ? " Elo" : " nElo";
    String h0 = "H0 (" + fixed(sprt.elo0(), 2) + unit + ")";
    String h1 = "H1 (" + fixed(sprt.elo1(), 2) + unit + ")";
    if (verdict == null) {
      String open = " The SPRT has not decided between " + h0 + " and " + h1 + ".";
      return new Headline(Tone.OPEN, "No verdict yet", elo + open);
    }
    boolean passed = verdict == Verdict.H1;
    return new Headline(
        passed ? Tone.GOOD : Tone.BAD,
        first + (passed ? " passed" : " failed") + " the test",
        elo + " The SPRT accepted " + (passed ? h1 + " over " + h0 : h0 + " over " + h1) + ".");
  }

  private static Headline ofMatch(String first, String second, Estimate estimate, String elo) {
    if (Math.abs(estimate.elo()) <= estimate.eloError()) {
      return new Headline(Tone.OPEN, "No clear difference", elo);
    }
    return estimate.elo() > 0
        ? new Headline(Tone.GOOD, first + " is stronger than " + second, elo)
        : new Headline(Tone.BAD, first + " is weaker than " + second, elo);
  }

  private static Headline ofRanking(Rank first, Rank second, Stage stage) {
    String lead = fixed(first.elo() - second.elo(), 1);
    String rating =
        " rates " + fixed(first.elo(), 1) + " Elo against the mean" + margin(first.eloError());
    if (lead.equals("0.0")) {
      return new Headline(
          Tone.OPEN,
          first.name() + " and " + second.name() + " are level at the top",
          first.name() + rating);
    }
    return new Headline(
        Tone.OPEN,
        first.name() + (stage == Stage.COMPLETE ? " finished first" : " leads"),
        first.name() + rating + " That is " + lead + " Elo above " + second.name() + ".");
  }

  private static String strength(String first, String second, Estimate estimate) {
    String gap = fixed(Math.abs(estimate.elo()), 1);
    String place =
        gap.equals("0.0")
            ? "level with "
            : gap + (estimate.elo() > 0 ? " Elo above " : " Elo below ");
    return first + " measures " + place + second + margin(estimate.eloError());
  }

  private static String margin(double error) {
    return ", give or take " + fixed(error, 1) + " at 95\u00a0% confidence.";
  }
}

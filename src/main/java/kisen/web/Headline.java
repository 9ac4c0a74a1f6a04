package kisen.web;

import static kisen.report.Figures.fixed;

import kisen.report.GoalReport;
import kisen.report.RankingRow;
import kisen.report.SprtBounds;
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

  static Headline of(Summary summary, @Nullable GoalReport goal, RunStage stage) {
    if (summary.finishedGames() == 0) {
      return new Headline(Tone.OPEN, "No games yet", "Figures appear as games finish.");
    }
    if (summary.ranking().stream().allMatch(rank -> rank.results().games() == 0)) {
      return new Headline(
          Tone.OPEN, "No result yet", "Games count in pairs, and no pair is complete.");
    }
    if (goal != null) {
      return new Headline(Tone.OPEN, goal.title(), goal.detail() + mixed(summary));
    }
    if (summary.engines().size() > 2) {
      Headline top = ofRanking(summary.ranking().get(0), summary.ranking().get(1), stage);
      return new Headline(top.tone, top.title, top.detail + mixed(summary));
    }
    String first = summary.engines().get(0);
    String second = summary.engines().get(1);
    String elo = strength(first, second, summary.estimate());
    SprtBounds sprt = summary.sprt();
    return sprt == null
        ? ofMatch(first, second, summary.estimate(), elo + caveats(summary))
        : ofTest(summary, sprt.settings(), elo + caveats(summary));
  }

  private static String mixed(Summary summary) {
    return summary.changedFiles().isEmpty()
        ? ""
        : " The games mix versions of " + String.join(", ", summary.changedFiles()) + ".";
  }

  private static String caveats(Summary summary) {
    Summary.WithoutFaults clean = summary.withoutFaults();
    return clean == null || clean.games() == 0
        ? mixed(summary)
        : mixed(summary)
            + " Without the pairs that had a fault, the Elo is "
            + fixed(clean.estimate().elo(), 1)
            + interval(clean.estimate().eloLow(), clean.estimate().eloHigh());
  }

  private static Headline ofTest(Summary summary, Sprt sprt, String elo) {
    String first = summary.engines().get(0);
    Verdict verdict = summary.verdict();
    String unit = sprt.model() == Sprt.Model.LOGISTIC ? " Elo" : " nElo";
    String h0 = "H0 (" + fixed(sprt.elo0(), 2) + unit + ")";
    String h1 = "H1 (" + fixed(sprt.elo1(), 2) + unit + ")";
    if (verdict == null && summary.decidedByFaults()) {
      return new Headline(
          Tone.OPEN,
          "No verdict: the faults of " + summary.engines().get(1) + " decided the test",
          elo + " The other pairs are less than halfway to " + h1 + ".");
    }
    if (verdict == null) {
      String open = " The SPRT has not decided between " + h0 + " and " + h1 + ".";
      return summary.complete()
          ? new Headline(
              Tone.OPEN,
              "No verdict: the rounds ran out",
              elo + open + " To go on, raise them: kisen resume JOURNAL -rounds N")
          : new Headline(Tone.OPEN, "No verdict yet", elo + open);
    }
    boolean passed = verdict == Verdict.H1;
    String cause = passed ? " by its opponent's faults" : " by its own faults";
    return new Headline(
        passed ? Tone.GOOD : Tone.BAD,
        first
            + (passed ? " passed" : " failed")
            + " the test"
            + (summary.decidedByFaults() ? cause : ""),
        elo + " The SPRT accepted " + (passed ? h1 + " over " + h0 : h0 + " over " + h1) + ".");
  }

  private static Headline ofMatch(String first, String second, Estimate estimate, String elo) {
    if (estimate.eloLow() <= 0 && estimate.eloHigh() >= 0) {
      return new Headline(Tone.OPEN, "No clear difference", elo);
    }
    return estimate.elo() > 0
        ? new Headline(Tone.GOOD, first + " is stronger than " + second, elo)
        : new Headline(Tone.BAD, first + " is weaker than " + second, elo);
  }

  private static Headline ofRanking(RankingRow first, RankingRow second, RunStage stage) {
    String lead = fixed(first.elo() - second.elo(), 1);
    String rating =
        " rates "
            + fixed(first.elo(), 1)
            + " Elo against the mean"
            + interval(first.eloLow(), first.eloHigh());
    if (lead.equals("0.0")) {
      return new Headline(
          Tone.OPEN,
          first.name() + " and " + second.name() + " are level at the top",
          first.name() + rating);
    }
    return new Headline(
        Tone.OPEN,
        first.name() + (stage == RunStage.COMPLETE ? " finished first" : " leads"),
        first.name() + rating + " That is " + lead + " Elo above " + second.name() + ".");
  }

  private static String strength(String first, String second, Estimate estimate) {
    String gap = fixed(Math.abs(estimate.elo()), 1);
    String place =
        gap.equals("0.0")
            ? "level with "
            : gap + (estimate.elo() > 0 ? " Elo above " : " Elo below ");
    return first + " measures " + place + second + interval(estimate.eloLow(), estimate.eloHigh());
  }

  private static String interval(double low, double high) {
    return " (95\u00a0% interval: " + fixed(low, 1) + " to " + fixed(high, 1) + ").";
  }
}

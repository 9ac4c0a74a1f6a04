package kisen.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import kisen.text.Times;
import kisen.tournament.SprtState;
import kisen.tournament.Standings;
import org.jspecify.annotations.Nullable;

/** What follows the last rating report: the verdict, the endings, the faults and the time. */
public final class ClosingReport {
  /** A larger cross table fits no screen. */
  private static final int MAX_CROSS_TABLE_ENGINES = 32;

  private ClosingReport() {}

  /** Returns the last report and all that follows it. The lines are not yet escaped. */
  public static List<String> whole(Standings standings, @Nullable GoalReport goal) {
    var lines = new ArrayList<String>();
    if (goal == null) {
      lines.addAll(new RatingReport(standings, ConsoleOptions.ConsoleFormat.FASTCHESS).lines());
      lines.addAll(lines(standings));
    } else {
      lines.addAll(goal.outcome());
      lines.addAll(games(standings, Summary.of(standings, List.of())));
    }
    return lines;
  }

  static List<String> lines(Standings standings) {
    // Two engines get no ranking here, and loading the fit would be 5 % of a short run.
    boolean ranked = standings.config().engines().size() > 2;
    Summary summary = Summary.of(standings, ranked ? RankingRow.all(standings) : List.of());
    var lines = new ArrayList<String>();
    SprtState sprt = standings.sprt();
    if (sprt != null) {
      lines.addAll(verdict(sprt, summary.engines()));
    }
    if (summary.ranking().size() > MAX_CROSS_TABLE_ENGINES) {
      lines.add("For the cross table, use kisen report with --html or --json.");
    } else if (ranked) {
      lines.add("Cross table (the row's score against the column, in percent):");
      lines.addAll(crossTable(summary));
    }
    lines.addAll(games(standings, summary));
    return lines;
  }

  private static List<String> games(Standings standings, Summary summary) {
    var lines = new ArrayList<String>();
    lines.add("Endings: " + counts(summary.endings()));
    Results sente = summary.sente();
    lines.add(
        ("Sente's score: " + Figures.percent(sente.score()))
            + (" (+" + sente.wins() + " -" + sente.losses() + " =" + sente.draws() + ")"));
    for (Map.Entry<String, Map<String, Long>> faults : summary.faults().entrySet()) {
      lines.add("Faults of " + faults.getKey() + ": " + counts(faults.getValue()));
    }
    long uncounted = standings.games() - standings.countedGames();
    if (uncounted > 0) {
      lines.add(
          "Finished but not counted, being "
              + (standings.hasEnded()
                  ? "after the deciding one: "
                  : "in or after an unfinished pair: ")
              + uncounted);
    }
    lines.add(
        "Total Time: " + Times.clock(Math.round(summary.seconds())) + " (hours:minutes:seconds)");
    return lines;
  }

  private static List<String> verdict(SprtState state, List<String> names) {
    Sprt sprt = state.sprt();
    Double clean = state.llrWithoutFaults();
    if (clean == null || !state.isDecidedByFaults()) {
      return List.of(StatisticsText.verdict(sprt, state.verdict()));
    }
    String cause =
        ("The faults of " + names.get(state.crossed() == Verdict.H0 ? 0 : 1) + " decided the test:")
            + (" without the pairs that had one, the LLR is " + Figures.fixed(clean, 2) + ".");
    return state.isWithheld()
        ? List.of(
            StatisticsText.name(sprt) + " ended with no verdict",
            cause + " To test a fix for them, add faults=count to -sprt.")
        : List.of(StatisticsText.verdict(sprt, state.verdict()), cause);
  }

  private static List<String> crossTable(Summary summary) {
    int engines = summary.ranking().size();
    var table = new TextTable(1, new int[2 + engines]);
    var header = new ArrayList<>(List.of("Rank", "Name"));
    for (int i = 1; i <= engines; i++) {
      header.add(Integer.toString(i));
    }
    table.add(header);
    for (int i = 0; i < engines; i++) {
      var row = new ArrayList<>(List.of(Integer.toString(i + 1), summary.ranking().get(i).name()));
      for (Results results : summary.crossTable().get(i)) {
        row.add(results.games() == 0 ? "     -" : Figures.fixed(results.score(), 1));
      }
      table.add(row);
    }
    return table.lines();
  }

  private static String counts(Map<String, Long> counts) {
    var text = new StringJoiner(", ").setEmptyValue("none");
    for (Map.Entry<String, Long> count : counts.entrySet()) {
      text.add(count.getKey() + " " + count.getValue());
    }
    return text.toString();
  }
}

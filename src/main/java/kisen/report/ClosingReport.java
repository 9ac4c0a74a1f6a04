package kisen.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import kisen.text.Times;
import kisen.tournament.Run;
import kisen.tournament.Standings;

/** What follows the last rating report: the verdict, the endings, the faults and the time. */
public final class ClosingReport {
  private ClosingReport() {}

  /** Returns the last rating report and all that follows it. The lines are not yet escaped. */
  public static List<String> withRatings(Run run, Standings standings) {
    List<String> lines = new RatingReport(run, standings, ConsoleOptions.Format.FASTCHESS).lines();
    lines.addAll(lines(run, standings));
    return lines;
  }

  static List<String> lines(Run run, Standings standings) {
    // Two engines get no ranking here, and loading the fit would be 5 % of a short run.
    boolean ranked = run.names().size() > 2;
    Summary summary = Summary.of(run, standings, ranked ? Rank.all(run, standings) : List.of());
    var lines = new ArrayList<String>();
    Bounds sprt = summary.sprt();
    if (sprt != null) {
      lines.add(StatisticsText.verdict(sprt.settings(), summary.verdict()));
    }
    if (ranked) {
      lines.add("Cross table (the row's score against the column, in percent):");
      lines.addAll(crossTable(summary));
    }
    lines.add("Endings: " + counts(summary.endings()));
    Results sente = summary.sente();
    lines.add(
        ("Sente's score: " + Figures.percent(sente.score()))
            + (" (+" + sente.wins() + " -" + sente.losses() + " =" + sente.draws() + ")"));
    for (Map.Entry<String, Map<String, Long>> faults : summary.faults().entrySet()) {
      lines.add("Faults of " + faults.getKey() + ": " + counts(faults.getValue()));
    }
    if (summary.repeats() > 0) {
      String unit = run.config().schedule().playsPairs() ? "pairs" : "games";
      lines.add("Repeated " + unit + " left out of the statistics: " + summary.repeats());
    }
    lines.add(
        "Total Time: " + Times.clock(Math.round(summary.seconds())) + " (hours:minutes:seconds)");
    return lines;
  }

  private static List<String> crossTable(Summary summary) {
    int engines = summary.ranking().size();
    var table = new Table(1, new int[2 + engines]);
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

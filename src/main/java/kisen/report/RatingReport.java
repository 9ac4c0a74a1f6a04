package kisen.report;

import static kisen.report.Figures.fixed;
import static kisen.report.Figures.percent;

import java.util.ArrayList;
import java.util.List;
import kisen.report.ConsoleOptions.Format;
import kisen.stats.Estimate;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import kisen.tournament.Run;
import kisen.tournament.Standings;
import kisen.tournament.Tally;

/** The report that comes every so many games: Elo and LLR for two engines, a ranking for more. */
final class RatingReport {
  private static final String RULE = "-".repeat(50);

  private final Run run;
  private final Standings standings;
  private final boolean cutechess;
  private final boolean pentanomial;
  private final String title;

  RatingReport(Run run, Standings standings, Format format) {
    this.run = run;
    this.standings = standings;
    cutechess = format == Format.CUTECHESS;
    pentanomial = run.config().pentanomial();
    title =
        "Results of "
            + String.join(" vs ", run.names())
            + " ("
            + Conditions.of(run.config())
            + "):";
  }

  List<String> lines() {
    List<String> lines = run.names().size() > 2 ? ranking() : headToHead();
    if (!cutechess) {
      lines.add(0, RULE);
      lines.add(RULE);
    }
    return lines;
  }

  private List<String> headToHead() {
    Tally tally = standings.between(0, 1);
    Estimate estimate = Estimate.of(tally.sample(pentanomial));
    List<String> lines = cutechess ? cutechess(tally, estimate) : fastchess(tally, estimate);
    Sprt sprt = run.config().sprt();
    if (sprt != null) {
      lines.add(cutechess ? cutechessSprt(sprt) : StatisticsText.llr(sprt, standings.llr()));
    }
    return lines;
  }

  private List<String> fastchess(Tally tally, Estimate estimate) {
    Results results = Results.of(tally, pentanomial);
    String pairsRatio = Figures.ratio(tally.ww() + tally.wd(), tally.ll() + tally.ld());
    var lines = new ArrayList<String>();
    lines.add(title);
    lines.add(StatisticsText.elo(estimate));
    lines.add(losAndDraws(estimate, results) + (pentanomial ? ", PairsRatio: " + pairsRatio : ""));
    lines.add(
        ("Games: " + results.games() + ", Wins: " + results.wins())
            + (", Losses: " + results.losses() + ", Draws: " + results.draws())
            + (", Points: " + fixed(results.points(), 1) + " (" + percent(results.score()) + ")"));
    if (pentanomial) {
      String splitToDrawn = Figures.ratio(tally.wl(), tally.dd());
      lines.add("Ptnml(0-2): " + results.pairs() + ", WL/DD Ratio: " + splitToDrawn);
    }
    return lines;
  }

  private static List<String> cutechess(Tally tally, Estimate estimate) {
    var lines = new ArrayList<String>();
    lines.add(
        ("Elo difference: " + Figures.withError(estimate.elo(), estimate.eloError()))
            + (", " + losAndDraws(estimate, Results.of(tally, false))));
    return lines;
  }

  private static String losAndDraws(Estimate estimate, Results results) {
    return StatisticsText.los(estimate) + ", DrawRatio: " + percent(results.drawRatio());
  }

  private String cutechessSprt(Sprt sprt) {
    double llr = standings.llr();
    Verdict verdict = standings.verdict();
    return ("SPRT: llr " + fixed(llr, 2))
        + (" (" + fixed(Math.abs(StatisticsText.progress(sprt, llr)), 1) + "%)")
        + (", lbound " + fixed(sprt.lowerBound(), 2) + ", ubound " + fixed(sprt.upperBound(), 2))
        + (verdict == null ? "" : " - " + verdict + " was accepted");
  }

  private List<String> ranking() {
    boolean showPairs = pentanomial && !cutechess;
    int columns = showPairs ? 10 : 9;
    var table = new Table(1, 4, 25, 10, 10, 10, 10, 10, 10, 10, 20);
    table.add(
        List.of("Rank", "Name", "Elo", "+/-", "nElo", "+/-", "Games", "Score", "Draw", "Ptnml(0-2)")
            .subList(0, columns));
    int place = 0;
    for (Rank rank : Rank.all(run, standings)) {
      Tally tally = standings.overall(rank.engine());
      Estimate estimate = Estimate.of(tally.sample(pentanomial));
      Results results = Results.of(tally, showPairs);
      table.add(
          List.of(
                  Integer.toString(++place),
                  rank.name(),
                  fixed(rank.elo(), 2),
                  fixed(rank.eloError(), 2),
                  fixed(estimate.nelo(), 2),
                  fixed(estimate.neloError(), 2),
                  Long.toString(results.games()),
                  fixed(results.score(), 1) + "%",
                  fixed(results.drawRatio(), 1) + "%",
                  String.valueOf(results.pairs()))
              .subList(0, columns));
    }
    return table.lines();
  }
}

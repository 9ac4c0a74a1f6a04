package kisen.report;

import static kisen.report.Figures.fixed;
import static kisen.report.Figures.percent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import kisen.report.ConsoleOptions.ConsoleFormat;
import kisen.stats.Estimate;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import kisen.tournament.Repeats;
import kisen.tournament.SprtState;
import kisen.tournament.Standings;
import kisen.tournament.Tally;
import kisen.tournament.TournamentConfig;

/** The report that comes every so many games: Elo and LLR for two engines, a ranking for more. */
public final class RatingReport {
  private static final String RULE = "-".repeat(50);

  private final TournamentConfig config;
  private final Standings standings;
  private final boolean cutechess;
  private final boolean pentanomial;
  private final String title;

  RatingReport(Standings standings, ConsoleFormat format) {
    config = standings.config();
    this.standings = standings;
    cutechess = format == ConsoleFormat.CUTECHESS;
    pentanomial = config.scoring().pentanomial();
    title =
        "Results of " + String.join(" vs ", config.names()) + " (" + Conditions.of(config) + "):";
  }

  List<String> lines() {
    List<RankingRow> ranks = config.engines().size() > 2 ? RankingRow.all(standings) : List.of();
    List<String> lines = ranks.isEmpty() ? headToHead() : ranking(ranks);
    if (!cutechess) {
      lines.add(0, RULE);
      lines.add(RULE);
    }
    lines.addAll(caveats(standings));
    Repeats repeats = standings.repeats();
    if (standings.sprt() != null
        && repeats.effectiveSizeByGames() < 0.99 * repeats.effectiveSize()) {
      lines.add(
          "Single games repeat, so a verdict needs its bound at an effective count of "
              + fixed(repeats.effectiveSizeByGames(), 1));
    }
    Summary.WithoutFaults clean = Summary.WithoutFaults.of(standings);
    if (clean != null) {
      lines.add("Without faults: " + (ranks.isEmpty() ? strength(clean) : cleanRatings(ranks)));
    }
    return lines;
  }

  /** Returns the lines on mixed versions and on repeats, where there are any. */
  public static List<String> caveats(Standings standings) {
    var lines = new ArrayList<String>();
    if (!standings.changedFiles().isEmpty()) {
      lines.add(
          "Mixed versions, as --allow-changes took: "
              + String.join(", ", standings.changedFiles()));
    }
    Repeats repeats = standings.repeats();
    if (repeats.count() > 0) {
      String unit = standings.config().schedule().playsPairs() ? "pairs: " : "games: ";
      lines.add(
          ("Repeated " + unit + repeats.count())
              + (", effective count: " + fixed(repeats.effectiveSize(), 1)));
    }
    return lines;
  }

  private static String strength(Summary.WithoutFaults clean) {
    return clean.games() == 0
        ? "no games"
        : Figures.withError(clean.estimate().elo(), clean.estimate().eloError())
            + (" Elo in " + clean.games() + " games");
  }

  static String cleanRatings(List<RankingRow> ranks) {
    var ratings = new StringJoiner(", ", "", " Elo");
    for (RankingRow rank : ranks) {
      ratings.add(rank.name() + " " + fixed(Objects.requireNonNull(rank.eloWithoutFaults()), 2));
    }
    return ratings.toString();
  }

  private List<String> headToHead() {
    Tally tally = standings.table().between(0, 1);
    Estimate estimate = Estimate.of(tally.sample(pentanomial));
    List<String> lines = cutechess ? cutechess(tally, estimate) : fastchess(tally, estimate);
    SprtState sprt = standings.sprt();
    if (sprt != null) {
      lines.add(cutechess ? cutechessSprt(sprt) : StatisticsText.llr(sprt.sprt(), sprt.llr()));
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

  private static String cutechessSprt(SprtState state) {
    Sprt sprt = state.sprt();
    double llr = state.llr();
    Verdict verdict = state.verdict();
    return ("SPRT: llr " + fixed(llr, 2))
        + (" (" + fixed(Math.abs(StatisticsText.progress(sprt, llr)), 1) + "%)")
        + (", lbound " + fixed(sprt.lowerBound(), 2) + ", ubound " + fixed(sprt.upperBound(), 2))
        + (verdict == null ? "" : " - " + verdict + " was accepted");
  }

  private List<String> ranking(List<RankingRow> ranks) {
    boolean showPairs = pentanomial && !cutechess;
    int columns = showPairs ? 10 : 9;
    var table = new TextTable(1, 4, 25, 10, 10, 10, 10, 10, 10, 10, 20);
    table.add(
        List.of("Rank", "Name", "Elo", "+/-", "nElo", "+/-", "Games", "Score", "Draw", "Ptnml(0-2)")
            .subList(0, columns));
    int place = 0;
    for (RankingRow rank : ranks) {
      Tally tally = standings.table().overall(rank.engine());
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

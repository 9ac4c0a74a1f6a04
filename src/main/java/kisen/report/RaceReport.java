package kisen.report;

import static kisen.report.Figures.fixed;

import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import kisen.stats.RaceOdds;
import kisen.tournament.RaceState;
import kisen.tournament.Standings;

/** What a race has shown: who leads, how surely, and where the others stand. */
public final class RaceReport implements GoalReport {
  private final Standings standings;
  private final Supplier<RaceState> lastFit;
  private final Supplier<RaceState> freshFit;
  private final String margin;
  private final double alpha;
  private final boolean faultsMayDecide;
  private final List<String> names;

  /** Only the last fit can have ended the race. A fresh one has the pairs since then too. */
  public RaceReport(
      Standings standings,
      Supplier<RaceState> lastFit,
      Supplier<RaceState> freshFit,
      double margin,
      double alpha,
      boolean faultsMayDecide) {
    this.standings = standings;
    this.lastFit = lastFit;
    this.freshFit = freshFit;
    this.margin = Figures.plain(margin);
    this.alpha = alpha;
    this.faultsMayDecide = faultsMayDecide;
    names = standings.config().names();
  }

  @Override
  public boolean isWithheld() {
    return !faultsMayDecide && !lastFit.get().decidedByFaults().isEmpty();
  }

  /** Returns each engine's chance of being the very best, in the order listed. */
  public List<Double> chances() {
    return Arrays.stream(freshFit.get().odds().chances()).boxed().toList();
  }

  private boolean isDecided() {
    return lastFit.get().isOver() && !isWithheld();
  }

  @Override
  public List<String> progress() {
    RaceOdds odds = lastFit.get().odds();
    String leader = names.get(odds.leader());
    return List.of(
        "Pair " + standings.countedGames() / 2 + ": " + leader + " leads. " + doubt(odds));
  }

  private String doubt(RaceOdds odds) {
    return "The doubt that it is within %s Elo of the best is %s %%. The race ends at %s %%."
        .formatted(margin, fixed(100 * Math.min(1, odds.doubt(odds.leader())), 1), percent(alpha));
  }

  private static String percent(double share) {
    return Figures.plain(Math.rint(share * 1e14) / 1e12);
  }

  @Override
  public List<String> outcome() {
    List<Double> chances = chances();
    var table = TextTable.aligned("rlrrrrr");
    table.add(List.of("Rank", "Name", "Elo", "+/-", "Games", "Score", "Chance best"));
    List<RankingRow> ranking = RankingRow.all(standings);
    for (RankingRow rank : ranking) {
      table.add(
          List.of(
              Integer.toString(ranking.indexOf(rank) + 1),
              rank.name(),
              fixed(rank.elo(), 2),
              fixed(rank.eloError(), 2),
              Long.toString(rank.results().games()),
              fixed(rank.results().score(), 1) + "%",
              fixed(100 * chances.get(rank.engine()), 1) + "%"));
    }
    var lines = new ArrayList<String>();
    lines.add("Race of " + names.size() + " engines (" + Conditions.of(standings.config()) + "):");
    lines.addAll(table.lines());
    lines.addAll(RatingReport.caveats(standings));
    if (standings.withoutFaults() != null) {
      lines.add("Without faults: " + RatingReport.cleanRatings(ranking));
    }
    lines.add(title() + ". " + detail());
    return lines;
  }

  @Override
  public String title() {
    String leader = names.get(freshFit.get().odds().leader());
    if (isWithheld()) {
      return "No winner: faults decided the race";
    }
    return isDecided() ? "Best: " + leader : "No winner yet: " + leader + " leads";
  }

  @Override
  public String detail() {
    RaceState state = freshFit.get();
    String leader = names.get(state.odds().leader());
    if (isWithheld()) {
      String rivals =
          state.decidedByFaults().stream().map(names::get).collect(Collectors.joining(", "));
      return ("Without the pairs that had a fault, " + leader + " has not beaten " + rivals + ".")
          + " To let faults decide, add faults=count to -race.";
    }
    return isDecided()
        ? "It is within %s Elo of the strongest, at an error rate of %s %%."
            .formatted(margin, percent(alpha))
        : doubt(state.odds());
  }

  @Override
  public Map<String, Object> json() {
    RaceOdds odds = freshFit.get().odds();
    List<Double> chances = chances();
    var byName = new LinkedHashMap<String, Double>();
    names.forEach(name -> byName.put(name, chances.get(byName.size())));
    boolean hasPick = standings.countedGames() > 0 && !isWithheld();
    var keys = new LinkedHashMap<String, Object>();
    keys.put("best", hasPick ? names.get(odds.leader()) : NullNode.getInstance());
    keys.put("decided", isDecided());
    keys.put("doubt", Math.min(1, odds.doubt(odds.leader())));
    keys.put("chanceOfBest", byName);
    return keys;
  }
}

package kisen.report;

import java.util.List;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.tournament.CrossTable;
import kisen.tournament.Tally;

/** Cute Chess's running score of each encounter. Unlike the statistics, it counts every game. */
final class RunningScores {
  private final List<String> names;
  private final CrossTable table;
  private int first = 0;
  private int second = 1;

  RunningScores(List<String> names) {
    this.names = names;
    table = new CrossTable(names.size());
  }

  void add(GameRecord game) {
    Pairing pairing = game.pairing();
    first = pairing.first();
    second = pairing.second();
    table.add(first, second, Tally.ofGame(game.outcome().halfPoints(pairing.sideOfFirst())));
  }

  /** Returns the score of the encounter that the last game belongs to. */
  String line() {
    Tally tally = table.between(first, second);
    return ("Score of " + names.get(first) + " vs " + names.get(second) + ": ")
        + (tally.wins() + " - " + tally.losses() + " - " + tally.draws())
        + ("  [" + Figures.fixed(tally.score(), 3) + "] " + tally.games());
  }
}

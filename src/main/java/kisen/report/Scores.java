package kisen.report;

import java.util.Arrays;
import java.util.List;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.shogi.Side;
import kisen.tournament.Tally;

/** Cute Chess's running score of each encounter. Unlike the statistics, it counts every game. */
final class Scores {
  private final List<String> names;
  private final Tally[][] tallies;
  private int first = 0;
  private int second = 1;

  Scores(List<String> names) {
    this.names = names;
    tallies = new Tally[names.size()][names.size()];
    for (Tally[] row : tallies) {
      Arrays.fill(row, Tally.EMPTY);
    }
  }

  void add(GameRecord game) {
    Pairing pairing = game.pairing();
    Side side = pairing.sente() < pairing.gote() ? Side.SENTE : Side.GOTE;
    first = pairing.engine(side);
    second = pairing.engine(side.opponent());
    Tally result = Tally.ofGame(game.outcome().halfPoints(side));
    tallies[first][second] = tallies[first][second].plus(result);
  }

  /** Returns the score of the encounter that the last game belongs to. */
  String line() {
    Tally tally = tallies[first][second];
    return ("Score of " + names.get(first) + " vs " + names.get(second) + ": ")
        + (tally.wins() + " - " + tally.losses() + " - " + tally.draws())
        + ("  [" + Figures.fixed(tally.score(), 3) + "] " + tally.games());
  }
}

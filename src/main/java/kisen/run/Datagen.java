package kisen.run;

import kisen.book.RandomPlies;
import kisen.game.Pairing;
import kisen.report.GoalReport;
import kisen.report.PositionReport;
import kisen.tournament.Standings;
import kisen.tournament.TournamentConfig;
import kisen.training.PositionFilter;
import kisen.training.PositionSelector;

/**
 * The goal of a number of training positions. Games count as they finish, which is the order of the
 * journal and of the data.
 *
 * @param endsWithGame whether the game that reaches the filter's limit is kept to its end
 * @param randomPlies so many follow each opening
 */
public record Datagen(PositionFilter filter, boolean endsWithGame, int randomPlies)
    implements Goal {
  public static final String KIND = "datagen";

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public void check(TournamentConfig match) {
    RunSpec.require(
        match.schedule().isEndless() && !match.schedule().playsPairs(),
        "A datagen plays each opening once until it has its positions, so leave out -rounds and -games.");
    RunSpec.require(
        filter.limit() != null && randomPlies >= 0 && randomPlies <= RandomPlies.MAX_PLIES,
        "A datagen needs a number of positions, and up to "
            + RandomPlies.MAX_PLIES
            + " random plies.");
  }

  @Override
  public GameSource start(Standings standings, long seed) {
    standings.countAsGamesFinish();
    var selector = new PositionSelector(filter, endsWithGame, 0);
    var report = new PositionReport(selector, standings);
    return new GameSource() {
      @Override
      public Pairing choose(long number) {
        return standings.config().schedule().pairing(number);
      }

      @Override
      public boolean isDone() {
        return selector.isFull();
      }

      @Override
      public GoalReport report() {
        return report;
      }
    };
  }
}

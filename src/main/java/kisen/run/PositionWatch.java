package kisen.run;

import kisen.error.RunFailedException;
import kisen.game.GameRecord;
import kisen.tournament.TournamentListener;
import kisen.training.PositionSelector;

/** Stops a run that would never reach its positions. It belongs to the coordinator's thread. */
final class PositionWatch implements TournamentListener {
  /** It waits for so many games without a new position, or as many as came before those. */
  private static final int LEAST_PATIENCE = 100;

  private final PositionSelector selector;
  private long positions;
  private long games;
  private long gamesAtLastGain;

  PositionWatch(PositionSelector selector) {
    this.selector = selector;
    positions = selector.positions();
  }

  @Override
  public void gameFinished(GameRecord game) {
    games++;
    if (selector.positions() > positions) {
      positions = selector.positions();
      gamesAtLastGain = games;
    } else if (games - gamesAtLastGain >= Math.max(LEAST_PATIENCE, gamesAtLastGain)) {
      throw new RunFailedException(
          "%s games in a row gave no position, and the run has %s. Check that the engine prints scores, and that the filters let some through."
              .formatted(games - gamesAtLastGain, selector.droppedInWords()));
    }
  }
}

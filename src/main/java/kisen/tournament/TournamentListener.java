package kisen.tournament;

import kisen.game.GameRecord;
import kisen.game.Pairing;

/**
 * Hears of a run's games, on the coordinator's thread alone. A game is in the journal and in the
 * {@link Standings} before any listener hears that it finished.
 *
 * <p>A listener that throws {@link kisen.error.RunFailedException} stops the run.
 */
public interface TournamentListener {
  default void gameStarted(Pairing pairing) {}

  /** Hears of a result that has come to count, just before the game that brought that about. */
  default void pairCounted(PairResult result) {}

  void gameFinished(GameRecord game);

  /** Writes out what is buffered. Called whenever no more games wait, and at least each second. */
  default void flush() {}
}

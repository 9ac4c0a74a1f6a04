package kisen.run;

import kisen.game.Pairing;
import kisen.tournament.PairResult;
import kisen.tournament.Standings;

/**
 * Says which pair is next, hears the results, and says when it is done. Its methods are never
 * called at once.
 *
 * <p>A source that learns must be a function of the run's seed and the results that it hears, as a
 * resume tells it those again and nothing else. No slot waits for another, so it chooses with
 * results that are a few pairs old.
 */
public interface GameSource {
  /**
   * Chooses the game with that number. The other of its pair gets the same, with colours swapped.
   */
  Pairing choose(long number);

  /** Hears each result, in the order of the games' numbers. */
  default void accept(PairResult result) {}

  default boolean isDone() {
    return false;
  }

  /** Returns the source of a match: the schedule, which an SPRT may cut short. */
  static GameSource scheduled(Standings standings) {
    return new GameSource() {
      @Override
      public Pairing choose(long number) {
        return standings.config().schedule().pairing(number);
      }

      @Override
      public boolean isDone() {
        return standings.hasSprtEnded();
      }
    };
  }
}

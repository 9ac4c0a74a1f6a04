package kisen.run;

import kisen.game.Pairing;
import kisen.report.GoalReport;
import kisen.tournament.PairResult;
import org.jspecify.annotations.Nullable;

/**
 * Says which pair is next, hears the results, and says when it is done.
 *
 * <p>A source that learns must be a function of the run's seed and the results that it hears, as a
 * resume tells it those again and nothing else. No slot waits for another, so it chooses without
 * the pairs that are still in play.
 */
public interface GameSource {
  /**
   * Chooses the game with that number. The other of its pair gets the same, with colours swapped.
   * Slots call it one at a time, while the coordinator may be in {@link #accept}.
   */
  Pairing choose(long number);

  /**
   * Tells whether its choices depend on the results. A slot then lets the coordinator take in the
   * finished games before it asks, so that a run with one slot is a function of its seed.
   */
  default boolean learns() {
    return false;
  }

  /** Hears each result, in the order of the games' numbers, once the standings have it. */
  default void accept(PairResult result) {}

  /** Tells whether the run is over, so that no later result counts. */
  default boolean isDone() {
    return false;
  }

  /** Returns what reports say in place of the Elo, or null if the Elo is the result. */
  default @Nullable GoalReport report() {
    return null;
  }
}

package kisen.tournament;

import kisen.game.Pairing;
import org.jspecify.annotations.Nullable;

/** Where a tournament gets its games. Any thread may ask. */
public interface GameFeed {
  /** Hands out the next game, or returns null if there is none. */
  @Nullable Pairing next();

  /** Returns how many games may still be handed out. */
  long remaining();

  /** Tells whether the next game depends on those that have finished. */
  default boolean learns() {
    return false;
  }

  /**
   * Tells whether the results so far settle the run, so that games in play need not finish. Only
   * the coordinator asks.
   */
  boolean isDone();
}

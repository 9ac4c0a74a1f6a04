package kisen.export;

import java.util.function.Consumer;
import kisen.game.GameRecord;

/** The games that outputs derive from: those of the journal. */
public interface SavedGames {
  /** Passes on each game, in the order that they finished. */
  void replay(Consumer<GameRecord> games);

  boolean has(long number);

  /** Tells whether the run keeps a journal at all. */
  default boolean isKept() {
    return true;
  }
}

package kisen.export;

import java.io.Closeable;
import java.io.IOException;
import java.util.function.Consumer;
import kisen.game.GameRecord;
import org.jspecify.annotations.Nullable;

/** One file or folder of a run. It belongs to the coordinator's thread. */
interface Output extends Closeable {
  /** Opens or creates it. Until then it only hears of the journal's games, and writes nothing. */
  void open() throws IOException;

  /** Throws if a new run cannot add to what is there. */
  default void checkAppendable() throws IOException {}

  /** Starts on a new run, and returns its first mark. */
  default OutputMark begin(boolean append) throws IOException {
    return plan();
  }

  /** Learns, before the journal is replayed, what its first and last marks say. */
  default void expect(OutputMark first, @Nullable OutputMark last) {}

  /** Takes a game, which may wait for the next {@link #write}. */
  void add(GameRecord game) throws IOException;

  default int waitingBytes() {
    return 0;
  }

  /** Syncs what is written, and says what the next {@link #write} will add. */
  default OutputMark plan() throws IOException {
    return OutputMark.atStart(0, 0);
  }

  /** Writes the games that wait, and tells whether they went where the plan said. */
  default boolean write() throws IOException {
    return true;
  }

  /**
   * Compares what is there with the journal, and returns the repair that it needs, if any.
   *
   * @param markedGames how many games stand before the journal's last mark
   */
  @Nullable Repair resume(long markedGames, SavedGames journal, Consumer<String> warn)
      throws IOException;

  /** Looks whether it was removed or replaced during the run, and likewise returns any repair. */
  @Nullable Repair keepInPlace(SavedGames journal, Consumer<String> warn) throws IOException;

  /** Makes the next {@link #keepInPlace} notice any file that is gone from a folder. */
  default void countFiles() {}

  /** Takes all games of the journal in their order, and writes what is missing. */
  interface Repair {
    void add(GameRecord game) throws IOException;

    default void finish() throws IOException {}
  }
}

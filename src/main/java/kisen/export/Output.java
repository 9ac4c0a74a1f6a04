package kisen.export;

import java.io.Closeable;
import java.io.IOException;
import java.util.function.Consumer;
import kisen.game.GameRecord;

/** One open file or folder of a run. It belongs to the coordinator's thread. */
interface Output extends Closeable {
  /** Throws if a new run cannot add to what is there. */
  default void checkAppendable() throws IOException {}

  /** Removes what is there. */
  default void truncate() throws IOException {}

  /** Prepares for {@link #restore}, from the marks made before the first game and last of all. */
  void resume(Mark first, Mark last, Consumer<String> warn) throws IOException;

  /** Takes the journal's next game, and writes whatever of it is missing. */
  void restore(GameRecord game) throws IOException;

  void add(GameRecord game) throws IOException;

  default void flush() throws IOException {}

  /** Says how far the output has come. All games so far must be flushed. */
  Mark mark() throws IOException;
}

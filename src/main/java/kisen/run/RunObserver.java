package kisen.run;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import kisen.game.Game;
import kisen.tournament.Notices;
import org.jspecify.annotations.Nullable;

/** Hears how a run goes, on the thread that runs it. Nothing has to be heard. */
public interface RunObserver extends Notices {
  RunObserver SILENT = new RunObserver() {};

  /** Comes first, with the spec as it is typed or as the journal has it. */
  default void opened(RunSpec spec) {}

  /** Comes before any game, even before the journal's. This is the time to add listeners. */
  default void began(RunState state) {}

  /** Comes before the first new game. Any thread may ask for the games in play. */
  default void playing(@Nullable Path journal, Supplier<List<Game.Progress>> inPlay) {}

  /**
   * Comes as soon as play has ended, for whatever reason, and before the engines have.
   *
   * @param checksums the lines that {@code -crc32} asks for
   */
  default void ended(RunResult result, List<String> checksums) {}

  /** Hears a line that belongs with the results, such as the seed. */
  default void announce(String line) {}

  @Override
  default void note(String text) {}

  @Override
  default void warn(String text, List<String> quoted) {}
}

package kisen.tournament;

import java.util.List;

/** Where a run says what is no result. A warning may throw to stop the run, as -strict does. */
public interface Notices {
  void note(String text);

  /** Warns, and quotes the given lines of an engine's output below. */
  void warn(String text, List<String> quoted);

  default void warn(String text) {
    warn(text, List.of());
  }
}

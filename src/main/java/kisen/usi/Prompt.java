package kisen.usi;

import org.jspecify.annotations.Nullable;

/**
 * One command of a {@link Dialogue}.
 *
 * @param answer the first word of the line that has to come before the next command, if any
 * @param delayMicros how long the engine had been left to ponder when it got this
 */
public record Prompt(String command, @Nullable String answer, long delayMicros) {
  static final String BESTMOVE = "bestmove";

  Prompt(String command, @Nullable String answer) {
    this(command, answer, 0);
  }

  Prompt(String command) {
    this(command, null);
  }
}

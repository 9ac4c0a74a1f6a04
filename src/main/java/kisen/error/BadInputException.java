package kisen.error;

import org.jspecify.annotations.Nullable;

/** A flag or file that kisen cannot use. The message names the thing, the cause and the remedy. */
public final class BadInputException extends RuntimeException {
  private @Nullable String culprit;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Blames a word of the command, so that the file it came from can be named. */
  public BadInputException about(String word) {
    culprit = word;
    return this;
  }

  public @Nullable String culprit() {
    return culprit;
  }
}

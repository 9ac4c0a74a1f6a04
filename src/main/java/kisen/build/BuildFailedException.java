package kisen.build;

import java.util.List;

/** One version of an engine cannot be had. The message follows its name. */
public final class BuildFailedException extends Exception {
  private final List<String> lastLines;

  BuildFailedException(String message, List<String> lastLines) {
    super(message);
    this.lastLines = lastLines;
  }

  /** Returns the end of the log that shows why. */
  public List<String> lastLines() {
    return lastLines;
  }
}

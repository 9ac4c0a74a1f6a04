package kisen.build;

import java.util.List;

/** One version of an engine cannot be had. The message follows its name. */
public final class BuildFailedException extends Exception {
  private final String step;
  private final List<String> lastLines;

  BuildFailedException(String step, String message, List<String> lastLines) {
    super(message);
    this.step = step;
    this.lastLines = lastLines;
  }

  /** Returns which step failed: checkout, build or bench. */
  public String step() {
    return step;
  }

  /** Returns the end of the log that shows why. */
  public List<String> lastLines() {
    return lastLines;
  }
}

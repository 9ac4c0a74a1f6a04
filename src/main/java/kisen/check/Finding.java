package kisen.check;

/** One line of {@code kisen check}: what was tried, and how it went. */
public record Finding(Severity level, String subject, String text) {
  /** How much a finding matters. */
  public enum Severity {
    PASS,
    /** The engine lacks something optional, or needs certain flags. */
    ADVICE,
    /** The engine cannot play a sound game. */
    FAIL
  }

  @Override
  public String toString() {
    return "%-6s  %s: %s".formatted(level, subject, text);
  }
}

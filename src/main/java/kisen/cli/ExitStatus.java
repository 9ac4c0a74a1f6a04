package kisen.cli;

/** The statuses that kisen exits with. */
final class ExitStatus {
  static final int OK = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

  /** A verdict was not the one that was hoped for, or there was none. */
  static final int NOT_PASSED = 3;

  static final int INTERRUPTED = 130;

  /** What a shell reports of any tool whose reader left. */
  static final int CLOSED_PIPE = 141;

  private ExitStatus() {}
}

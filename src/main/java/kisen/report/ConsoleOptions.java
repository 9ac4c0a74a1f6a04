package kisen.report;

import kisen.stats.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What the console and the exit status show of a run.
 *
 * @param ratingInterval the games between reports, or 0 for the last report alone
 * @param scoreInterval the games between Cute Chess's score lines, or 0 for the last line alone
 * @param quiet whether there is no line for each game
 * @param expected the verdict without which the exit status is a failure, if any
 */
public record ConsoleOptions(
    ConsoleFormat format,
    long ratingInterval,
    long scoreInterval,
    boolean showLatency,
    boolean quiet,
    @Nullable Verdict expected) {

  public static final ConsoleOptions DEFAULT =
      new ConsoleOptions(ConsoleFormat.FASTCHESS, 10, 1, false, false, null);

  /** Returns these options, but quiet if that is asked for, and with any other expectation. */
  public ConsoleOptions amended(boolean beQuiet, @Nullable Verdict other) {
    return new ConsoleOptions(
        format,
        ratingInterval,
        scoreInterval,
        showLatency,
        quiet || beQuiet,
        other != null ? other : expected);
  }

  /** The program whose layout the reports follow. */
  public enum ConsoleFormat {
    FASTCHESS,
    CUTECHESS
  }
}

package kisen.report;

/**
 * What the console shows of a run.
 *
 * @param ratingInterval the games between reports, or 0 for the last report alone
 * @param scoreInterval the games between Cute Chess's score lines, or 0 for the last line alone
 */
public record ConsoleOptions(
    ConsoleFormat format, long ratingInterval, long scoreInterval, boolean showLatency) {

  public static final ConsoleOptions DEFAULT =
      new ConsoleOptions(ConsoleFormat.FASTCHESS, 10, 1, false);

  /** The program whose layout the reports follow. */
  public enum ConsoleFormat {
    FASTCHESS,
    CUTECHESS
  }
}

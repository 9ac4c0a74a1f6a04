package kisen.text;

import java.math.BigDecimal;
import java.time.OffsetDateTime;

/**
 * Dates and times as records and reports show them. DateTimeFormatter is too slow to load and to
 * run.
 */
public final class Times {
  private Times() {}

  /** Returns the form {@code 2026.01.31}, with the given separator. */
  public static String date(OffsetDateTime time, String separator) {
    return time.getYear()
        + separator
        + twoDigits(time.getMonthValue())
        + separator
        + twoDigits(time.getDayOfMonth());
  }

  /** Returns the form {@code 2026/01/31 12:00:00}, which KIF and CSA share. */
  public static String local(OffsetDateTime time) {
    return date(time, "/") + " " + timeOfDay(time, ":");
  }

  /** Returns the form {@code 2026-01-31T12:00:00+09:00}. */
  public static String iso(OffsetDateTime time) {
    return date(time, "-") + "T" + timeOfDay(time, ":") + time.getOffset().getId();
  }

  /** Returns the form {@code 20260131_120000}, for file names. */
  public static String stamp(OffsetDateTime time) {
    return date(time, "") + "_" + timeOfDay(time, "");
  }

  /** Returns a length of time in the form {@code 01:02:03}. */
  public static String clock(long seconds) {
    return clock(seconds, ":");
  }

  /** Returns milliseconds as seconds with no needless zeros, such as {@code 0.25} or {@code 10}. */
  public static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
  }

  private static String twoDigits(long number) {
    return number < 10 ? "0" + number : Long.toString(number);
  }

  private static String timeOfDay(OffsetDateTime time, String separator) {
    return clock(time.toLocalTime().toSecondOfDay(), separator);
  }

  private static String clock(long seconds, String separator) {
    return twoDigits(seconds / 3600)
        + separator
        + twoDigits(seconds / 60 % 60)
        + separator
        + twoDigits(seconds % 60);
  }
}

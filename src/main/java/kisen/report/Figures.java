package kisen.report;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes numbers for reports, several times faster than {@code String.format} does. */
public final class Figures {
  private static final long[] SCALES = {1, 10, 100, 1000};

  private Figures() {}

  /** Writes a number with 1 to 3 decimals. One that rounds to zero has no sign. */
  public static String fixed(double number, int decimals) {
    long scale = SCALES[decimals];
    long scaled = Math.round(Math.abs(number) * (double) scale);
    String fraction = Long.toString(scale + scaled % scale).substring(1);
    return (number < 0 && scaled > 0 ? "-" : "") + scaled / scale + "." + fraction;
  }

  /** Writes a number as it was typed, with no exponent and no zeros after its last decimal. */
  public static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  public static String withError(double number, double error) {
    return fixed(number, 2) + " +/- " + fixed(error, 2);
  }

  /** Writes a number that is in percent already. */
  static String percent(double percent) {
    return fixed(percent, 2) + " %";
  }

  static String ratio(long numerator, long denominator) {
    return denominator == 0 ? "n/a" : fixed((double) numerator / (double) denominator, 2);
  }

  /** Rounds a forecast to the three digits that it can claim at most. */
  static long roughly(double number) {
    long whole = (long) Math.min(1e18, Math.ceil(number));
    return BigDecimal.valueOf(whole).round(new MathContext(3)).longValue();
  }
}

package kisen.tune;

import java.math.BigDecimal;
import java.math.RoundingMode;
import kisen.error.BadInputException;

/**
 * An option that is tuned.
 *
 * @param cEnd SPSA's last perturbation, in the option's own units
 * @param rEnd SPSA's last learning rate
 */
public record Parameter(
    String name, boolean integer, double start, double min, double max, double cEnd, double rEnd) {
  /** So many digits of the range are sent of a real value. */
  private static final int DIGITS = 6;

  public Parameter {
    if (!(min < max && min <= start && start <= max && cEnd > 0 && rEnd > 0)) {
      throw new BadInputException("the parameter " + name + " has impossible values.");
    }
  }

  /** Returns one with the customary settings for SPSA. */
  public static Parameter of(String name, boolean integer, double start, double min, double max) {
    return new Parameter(name, integer, start, min, max, (max - min) / 20, 0.002);
  }

  public boolean allows(double value) {
    return min <= value && value <= max;
  }

  double clamp(double value) {
    return Math.max(min, Math.min(max, value));
  }

  /** Returns the nearest value that the option can have. */
  double nearest(double value) {
    return clamp(integer ? Math.rint(value) : value);
  }

  /** Returns a value as an engine is sent it. */
  public String text(double value) {
    return integer ? Long.toString((long) nearest(value)) : number(value).toPlainString();
  }

  /** Returns a value with the digits that an engine is sent. */
  BigDecimal number(double value) {
    int scale = integer ? 0 : DIGITS - (int) Math.ceil(Math.log10(max - min));
    BigDecimal exact = BigDecimal.valueOf(value);
    BigDecimal rounded =
        value == start ? exact : exact.setScale(Math.max(0, scale), RoundingMode.HALF_EVEN);
    BigDecimal shortest =
        rounded.max(BigDecimal.valueOf(min)).min(BigDecimal.valueOf(max)).stripTrailingZeros();
    return shortest.scale() < 0 ? shortest.setScale(0) : shortest;
  }

  /** Returns a value's place in the range, from 0 to 1. */
  double placeOf(double value) {
    return (value - min) / (max - min);
  }

  double valueAt(double place) {
    return min + place * (max - min);
  }
}

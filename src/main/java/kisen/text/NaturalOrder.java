package kisen.text;

import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The order in which people count: net9 comes before net10. */
public final class NaturalOrder {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  public static final Comparator<String> OF_TEXT =
      Comparator.comparing(NaturalOrder::padded).thenComparing(Comparator.naturalOrder());

  private NaturalOrder() {}

  private static String padded(String text) {
    return NUMBER
        .matcher(text.toLowerCase(Locale.ROOT))
        .replaceAll(number -> StringUtils.leftPad(number.group(), 20, '0'));
  }
}

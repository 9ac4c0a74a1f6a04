package kisen.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.game.TimeControl;
import kisen.text.Times;
import org.jspecify.annotations.Nullable;

/** Reads the keys that set an engine's time control. */
final class TimeControls {
  /** The keys that set one. */
  static final List<String> KEYS = List.of("tc", "st", "nodes", "depth", "plies");

  private static final String SECONDS = "(\\d{1,9}(?:\\.\\d{0,9})?|\\.\\d{1,9})s?";
  private static final Pattern CLOCK =
      Pattern.compile("(?:(\\d{1,4})/)?(?:(\\d{1,6}):)?" + SECONDS + "(?:([+,])" + SECONDS + ")?");
  private static final String FORMS =
      "a time control in seconds, such as 10+0.1, 1:30+1, 60, 40/60+1, 0,1 (byoyomi),"
          + " movetime=0.25 or N=5000";
  private static final Duration LONGEST = Duration.ofDays(7);

  /** A whole number of seconds from here on was more likely meant as milliseconds. */
  private static final int SUSPECT_SECONDS = 100;

  private TimeControls() {}

  static boolean isOne(String setting) {
    return KEYS.stream().anyMatch(key -> setting.startsWith(key + "="));
  }

  /** Reads {@code tc=}, or gives null for {@code inf}, which sets no limit by itself. */
  static @Nullable TimeControl tc(FlagValue value) {
    String text = value.text();
    if (text.equals("inf") || text.equals("infinite")) {
      return null;
    }
    if (text.startsWith("N=")) {
      return nodes(after("N=", value));
    }
    if (text.startsWith("movetime=")) {
      return moveTime(after("movetime=", value));
    }
    Matcher clock = CLOCK.matcher(text);
    if (!clock.matches()) {
      throw value.expected(FORMS);
    }
    Duration base = seconds(value, clock.group(3)).plusMinutes(count(clock.group(2)));
    Duration perMove = clock.group(5) == null ? Duration.ZERO : seconds(value, clock.group(5));
    requireSome(value, base.plus(perMove));
    boolean byoyomi = ",".equals(clock.group(4)) && !perMove.isZero();
    int moves = count(clock.group(1));
    if (clock.group(1) != null && (byoyomi || moves == 0)) {
      throw value.expected(FORMS);
    }
    return byoyomi
        ? new TimeControl.Byoyomi(base, perMove)
        : new TimeControl.Fischer(base, perMove, moves);
  }

  /** Reads {@code st=}, which the shogitest program takes for milliseconds. */
  static TimeControl st(FlagValue value) {
    if (value.text().matches("\\d{1,9}") && Integer.parseInt(value.text()) >= SUSPECT_SECONDS) {
      throw value.refused(
          "st is in seconds. Write st=%s for that many milliseconds, or st=%s.0 for seconds."
              .formatted(asSeconds(value.text()), value.text()));
    }
    return moveTime(value);
  }

  /** Turns a whole number of milliseconds into seconds. */
  static String asSeconds(String millis) {
    return Times.seconds(Long.parseLong(millis));
  }

  static TimeControl nodes(FlagValue value) {
    return new TimeControl.Nodes(value.whole(1, 1_000_000_000_000_000L));
  }

  static TimeControl depth(FlagValue value) {
    return new TimeControl.Depth(value.integer(1, 1000));
  }

  private static TimeControl moveTime(FlagValue value) {
    Matcher time = Pattern.compile(SECONDS).matcher(value.text());
    if (!time.matches()) {
      throw value.expected("seconds, such as 0.25");
    }
    return new TimeControl.MoveTime(requireSome(value, seconds(value, time.group(1))));
  }

  private static FlagValue after(String prefix, FlagValue value) {
    return new FlagValue(value.label() + prefix, value.text().substring(prefix.length()));
  }

  private static int count(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }

  private static Duration seconds(FlagValue value, String number) {
    BigDecimal millis = new BigDecimal(number).movePointRight(3).stripTrailingZeros();
    if (millis.scale() > 0) {
      throw value.refused("USI counts whole milliseconds, so give at most three decimals.");
    }
    return Duration.ofMillis(millis.longValue());
  }

  private static Duration requireSome(FlagValue value, Duration time) {
    if (time.isZero() || time.compareTo(LONGEST) > 0) {
      throw value.expected("more than no time, and at most 7 days");
    }
    return time;
  }
}

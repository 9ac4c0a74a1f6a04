package kisen.usi;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import kisen.shogi.ImpasseRule;
import org.jspecify.annotations.Nullable;

/**
 * What all engines of a run share.
 *
 * @param impasse the referee's rule, which engines are set to match
 * @param traffic gives the listener for an engine of that name, or null for none
 * @param warn hears of misbehaviour that costs no game, on the engine's own thread
 */
public record EngineHost(
    Watchdog watchdog,
    EngineLimits limits,
    ImpasseRule impasse,
    Keep keep,
    Function<String, @Nullable Traffic> traffic,
    Consumer<String> warn) {

  /**
   * What to keep of each search besides its numbers.
   *
   * @param lines output lines in which one of these is found
   */
  public record Keep(boolean pv, List<Pattern> lines) {}

  public EngineHost withLimits(EngineLimits others) {
    return new EngineHost(watchdog, others, impasse, keep, traffic, warn);
  }

  public EngineHost withWarnings(Consumer<String> listener) {
    return new EngineHost(watchdog, limits, impasse, keep, traffic, listener);
  }

  /** Returns a host with the default limits and rule, for talking to engines outside a match. */
  public static EngineHost plain(Watchdog watchdog, Consumer<String> warn) {
    var keep = new Keep(false, List.of());
    return new EngineHost(
        watchdog, EngineLimits.DEFAULT, ImpasseRule.POINTS_27, keep, name -> null, warn);
  }
}

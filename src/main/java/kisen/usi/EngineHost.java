package kisen.usi;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What all engines of a run share.
 *
 * @param traffic gives the listener for a new process of an engine, or null for none
 * @param warn hears of misbehaviour that costs no game, on the engine's own thread
 */
public record EngineHost(
    Watchdog watchdog,
    EngineLimits limits,
    Keep keep,
    Function<EngineConfig, @Nullable TrafficListener> traffic,
    Consumer<String> warn) {

  /**
   * What to keep of each search besides its numbers.
   *
   * @param linePattern the output lines in which this is found, in RE2's syntax
   * @param alternatives the first move and the score of each further MultiPV line
   */
  public record Keep(boolean pv, @Nullable String linePattern, boolean alternatives) {
    public Keep(boolean pv, @Nullable String linePattern) {
      this(pv, linePattern, false);
    }
  }

  public EngineHost withLimits(EngineLimits others) {
    return new EngineHost(watchdog, others, keep, traffic, warn);
  }

  public EngineHost withWarnings(Consumer<String> listener) {
    return new EngineHost(watchdog, limits, keep, traffic, listener);
  }

  /** Returns a host with the default limits, for talking to engines outside a match. */
  public static EngineHost plain(Watchdog watchdog, Consumer<String> warn) {
    return new EngineHost(
        watchdog, EngineLimits.DEFAULT, new Keep(false, null), engine -> null, warn);
  }
}

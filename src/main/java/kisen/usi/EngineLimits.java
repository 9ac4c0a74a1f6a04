package kisen.usi;

import java.time.Duration;

/**
 * How long an engine may stay silent when no clock is running.
 *
 * @param startup from {@code usi} to {@code usiok}
 * @param ready from {@code isready} to {@code readyok}, which is when networks load
 * @param ping for any other reply
 * @param stall from {@code go} to {@code bestmove} in a game with no clock
 */
public record EngineLimits(Duration startup, Duration ready, Duration ping, Duration stall) {
  public static final EngineLimits DEFAULT =
      new EngineLimits(
          Duration.ofSeconds(30),
          Duration.ofMinutes(5),
          Duration.ofSeconds(5),
          Duration.ofMinutes(10));
}

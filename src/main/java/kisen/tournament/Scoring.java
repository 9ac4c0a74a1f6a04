package kisen.tournament;

import kisen.stats.Sprt;
import org.jspecify.annotations.Nullable;

/**
 * How a run's games become figures and a verdict.
 *
 * @param pentanomial whether statistics count pairs rather than single games
 * @param faultsMayDecide whether the opponent's faults alone may pass the first engine
 * @param legacy null but for a finished run in format 1, which keeps the counts and the verdict
 *     that it ended with
 */
public record Scoring(
    boolean pentanomial, @Nullable Sprt sprt, boolean faultsMayDecide, @Nullable Legacy legacy) {

  /** Pairs count as they finished, and faults may decide. */
  public enum Legacy {
    REPEATS_WEIGH_LESS,
    REPEATS_WEIGH_FULLY
  }

  public static Scoring of(boolean pentanomial, @Nullable Sprt sprt, boolean faultsMayDecide) {
    return new Scoring(pentanomial, sprt, faultsMayDecide, null);
  }

  public Scoring withLegacy(@Nullable Legacy other) {
    return new Scoring(pentanomial, sprt, faultsMayDecide, other);
  }
}

package kisen.tournament;

import kisen.stats.Sprt;
import org.jspecify.annotations.Nullable;

/**
 * How a run's games become figures and a verdict.
 *
 * @param pentanomial whether statistics count pairs rather than single games
 * @param faultsMayDecide whether the opponent's faults alone may pass the first engine
 * @param inScheduleOrder whether pairs count in the schedule's order, and not as they finish. Only
 *     a journal of format 1 does without this, or without {@code discountsRepeats}.
 * @param discountsRepeats whether repeated pairs weigh less as evidence
 */
public record Scoring(
    boolean pentanomial,
    @Nullable Sprt sprt,
    boolean faultsMayDecide,
    boolean inScheduleOrder,
    boolean discountsRepeats) {

  public static Scoring of(boolean pentanomial, @Nullable Sprt sprt, boolean faultsMayDecide) {
    return new Scoring(pentanomial, sprt, faultsMayDecide, true, true);
  }
}

package kisen.report;

import java.util.List;
import java.util.Map;

/**
 * What a tune, a race or the like has found so far. It takes the place of the Elo in every report,
 * and belongs to the coordinator's thread. Its lines are not yet escaped.
 */
public interface GoalReport {
  /** Returns the lines that come every so many games. */
  List<String> progress();

  /** Returns the lines of the last report. */
  List<String> outcome();

  /** Returns the headline of a page. */
  String title();

  /** Returns a sentence or two to go under the title. */
  String detail();

  /** Tells whether the run has ended with no answer, as faults decided it. That is a failure. */
  default boolean isWithheld() {
    return false;
  }

  /** Returns the keys that it adds to {@code report --json}. */
  Map<String, Object> json();
}

package kisen.tune;

import java.util.List;

/**
 * A way to tune. What it knows is a function of its seed and the results that it has learned. One
 * thread may propose while another does the rest.
 */
public interface Tuner {
  /** Chooses the values for a pair, whose number counts from 1. */
  Trial propose(long pair);

  /**
   * Takes the next pair's result, in the order of their numbers.
   *
   * @param score the first side's share of the points
   */
  void learn(Trial trial, double score);

  /** Returns the values around which it plays now. This is quick. */
  double[] current();

  /** Returns what is known of each parameter, from all pairs so far. It changes nothing. */
  List<TunedValue> results();
}

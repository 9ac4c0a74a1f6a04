package kisen.training;

import java.util.ArrayList;
import java.util.List;
import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.solvers.UnivariateSolverUtils;
import org.jspecify.annotations.Nullable;

/** Counts the mover's results for each score, and says how well the one predicts the other. */
final class ScoreTable {
  /** Stoatpack's lowest score becomes this one when it is turned to gote's view. */
  private static final int MAX = 1 << 15;

  /** Beyond this, a score stands for a mate. */
  private static final int MAX_CENTIPAWNS = 31_000;

  private static final int[] EDGES = {100, 300, 600, 1000, 2000, 4000, MAX_CENTIPAWNS + 1, MAX + 1};
  private static final double LEAST_SCALE = 1;
  private static final double MOST_SCALE = 100_000;

  /** By the mover's half points, and then by the score plus {@link #MAX}. */
  private final long[][] counts = new long[3][2 * MAX + 1];

  void add(int score, int halfPoints) {
    counts[halfPoints][score + MAX]++;
  }

  /** Returns the same ranges for any data, from the lowest scores up. */
  List<DataSummary.ScoreRange> histogram() {
    var ranges = new ArrayList<>(List.of(range(1 - EDGES[0], EDGES[0] - 1)));
    for (int i = 1; i < EDGES.length; i++) {
      ranges.add(0, range(1 - EDGES[i], -EDGES[i - 1]));
      ranges.add(range(EDGES[i - 1], EDGES[i] - 1));
    }
    return ranges;
  }

  private DataSummary.ScoreRange range(int from, int to) {
    long draws = sum(1, from, to);
    long wins = sum(2, from, to);
    long all = sum(0, from, to) + draws + wins;
    return new DataSummary.ScoreRange(from, to, all, share(2 * wins + draws, 2 * all));
  }

  /** Returns how often the score's sign names the winner, where there is a sign and a winner. */
  @Nullable Double agreement() {
    long right = sum(2, 1, MAX) + sum(0, -MAX, -1);
    return share(right, right + sum(0, 1, MAX) + sum(2, -MAX, -1));
  }

  /**
   * Returns the likeliest K for an expected result of 1 / (1 + exp(−score / K)), or null if the
   * scores predict nothing or everything. Mates are left out.
   */
  @Nullable Double scale() {
    UnivariateFunction slope = this::slope;
    return slope.value(LEAST_SCALE) < 0 && slope.value(MOST_SCALE) > 0
        ? UnivariateSolverUtils.solve(slope, LEAST_SCALE, MOST_SCALE, 0.01)
        : null;
  }

  /** Returns the derivative of the log likelihood by 1 / K. */
  private double slope(double scale) {
    double slope = 0;
    for (int score = -MAX_CENTIPAWNS; score <= MAX_CENTIPAWNS; score++) {
      double expected = 1 / (1 + Math.exp(-score / scale));
      for (int halfPoints = 0; halfPoints <= 2; halfPoints++) {
        slope += (double) counts[halfPoints][score + MAX] * score * (halfPoints / 2.0 - expected);
      }
    }
    return slope;
  }

  private long sum(int halfPoints, int from, int to) {
    long sum = 0;
    for (int score = from; score <= to; score++) {
      sum += counts[halfPoints][score + MAX];
    }
    return sum;
  }

  private static @Nullable Double share(long part, long whole) {
    return whole == 0 ? null : (double) part / (double) whole;
  }
}

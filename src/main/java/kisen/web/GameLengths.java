package kisen.web;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Counts games by the number of plies that the engines played. */
final class GameLengths {
  private static final int MAX_BARS = 24;

  private long[] gamesByPlies = new long[0];
  private long games;
  private long plies;
  private int longest;

  /**
   * The lengths as a bar chart.
   *
   * @param bars the games of 0 to {@code barWidth} − 1 plies, and so on up to the longest
   */
  record Histogram(int barWidth, List<Long> bars, double mean, int longest) {}

  void add(int length) {
    if (length >= gamesByPlies.length) {
      gamesByPlies = Arrays.copyOf(gamesByPlies, 2 * length + 1);
    }
    gamesByPlies[length]++;
    games++;
    plies += length;
    longest = Math.max(longest, length);
  }

  Histogram histogram() {
    int width = 10;
    while (longest / width >= MAX_BARS) {
      width *= 2;
    }
    var bars = new ArrayList<Long>();
    for (int from = 0; from <= longest && games > 0; from += width) {
      bars.add(Arrays.stream(gamesByPlies, from, Math.min(from + width, longest + 1)).sum());
    }
    return new Histogram(width, bars, (double) plies / (double) Math.max(1, games), longest);
  }
}

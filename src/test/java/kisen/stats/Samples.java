package kisen.stats;

import java.util.Arrays;
import java.util.Random;

/** Samples for tests. */
final class Samples {
  private Samples() {}

  /** Reads five counts of pairs, or three of games, separated by commas. */
  static Sample parse(String text) {
    long[] n = Arrays.stream(text.split(",")).mapToLong(Long::parseLong).toArray();
    return n.length == 3
        ? Sample.ofGames(n[0], n[1], n[2])
        : Sample.ofPairs(n[0], n[1], n[2], n[3], n[4]);
  }

  /** Returns a cell, each with its chance. */
  static int draw(double[] chances, Random random) {
    int cell = 0;
    for (double x = random.nextDouble(); x >= chances[cell] && cell < chances.length - 1; cell++) {
      x -= chances[cell];
    }
    return cell;
  }
}

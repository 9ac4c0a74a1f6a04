package kisen.stats;

import java.util.Arrays;

/** Samples written as in reports. */
final class Samples {
  private Samples() {}

  /** Reads five counts of pairs, or three of games, separated by commas. */
  static Sample parse(String text) {
    long[] n = Arrays.stream(text.split(",")).mapToLong(Long::parseLong).toArray();
    return n.length == 3
        ? Sample.ofGames(n[0], n[1], n[2])
        : Sample.ofPairs(n[0], n[1], n[2], n[3], n[4]);
  }
}

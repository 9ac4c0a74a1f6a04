package kisen.stats;

/**
 * Counts of results whose scores are evenly spaced from 0 to 1: five for pairs, three for games.
 */
public final class Sample {
  private final long[] counts;

  private Sample(long... counts) {
    this.counts = counts;
  }

  /** Counts pairs by the first engine's points: 0, ½, 1, 1½ and 2. */
  public static Sample ofPairs(long zero, long half, long one, long oneAndHalf, long two) {
    return new Sample(zero, half, one, oneAndHalf, two);
  }

  public static Sample ofGames(long losses, long draws, long wins) {
    return new Sample(losses, draws, wins);
  }

  int cells() {
    return counts.length;
  }

  long count(int cell) {
    return counts[cell];
  }

  double score(int cell) {
    return cell / (counts.length - 1.0);
  }

  /** Returns how many games one result stands for. */
  int gamesEach() {
    return counts.length / 2;
  }
}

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

  long size() {
    long size = 0;
    for (long count : counts) {
      size += count;
    }
    return size;
  }

  public long games() {
    return size() * gamesEach();
  }

  /** Returns the mean score, which is ½ for no results. */
  double mean() {
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum += (double) counts[i] * score(i);
    }
    return size() == 0 ? 0.5 : sum / (double) size();
  }

  /**
   * Returns the variance of one result. Results that are all alike would claim a certainty that
   * they cannot give, so they are taken to vary as if one of them were a quarter off.
   */
  double variance() {
    double mean = mean();
    double squares = 0;
    for (int i = 0; i < counts.length; i++) {
      squares += (double) counts[i] * (score(i) - mean) * (score(i) - mean);
    }
    return (squares > 0 ? squares : 1 / 16.0) / (double) Math.max(1, size());
  }

  /** Returns how many games one result stands for. */
  int gamesEach() {
    return counts.length / 2;
  }
}

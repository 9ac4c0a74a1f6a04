package kisen.stats;

/**
 * Counts of results whose scores are evenly spaced from 0 to 1: five for pairs, three for games.
 */
public final class Sample {
  private final long[] counts;

  /** What each result weighs as evidence, which is less than 1 if some repeat others. */
  private final double weight;

  private Sample(double weight, long... counts) {
    this.weight = weight;
    this.counts = counts;
  }

  /** Counts pairs by the first engine's points: 0, ½, 1, 1½ and 2. */
  public static Sample ofPairs(long zero, long half, long one, long oneAndHalf, long two) {
    return new Sample(1, zero, half, one, oneAndHalf, two);
  }

  public static Sample ofGames(long losses, long draws, long wins) {
    return new Sample(1, losses, draws, wins);
  }

  /** Returns the same results as evidence that is worth only that share of their number. */
  public Sample weighted(double share) {
    return new Sample(share, counts);
  }

  int cells() {
    return counts.length;
  }

  /** Returns the weighted count. */
  double count(int cell) {
    return weight * (double) counts[cell];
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

  double effectiveSize() {
    return weight * (double) size();
  }

  double effectiveGames() {
    return effectiveSize() * gamesEach();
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
   * Returns the variance of one result. Results that are all alike, or mostly repeats, would claim
   * a certainty that they cannot give, so they are taken to vary as if one of them were a quarter
   * off.
   */
  double variance() {
    double mean = mean();
    double squares = 0;
    for (int i = 0; i < counts.length; i++) {
      squares += (double) counts[i] * (score(i) - mean) * (score(i) - mean);
    }
    double least = squares == 0 || weight < 1 ? 1 / (16 * Math.max(1, effectiveSize())) : 0;
    return Math.max(least, squares / (double) Math.max(1, size()));
  }

  /** Returns how many games one result stands for. */
  int gamesEach() {
    return counts.length / 2;
  }
}

package kisen.tournament;

import java.util.Arrays;

/** Each engine's results against each other. Not thread-safe. */
public final class CrossTable {
  private final Tally[][] tallies;

  public CrossTable(int engines) {
    tallies = new Tally[engines][engines];
    for (Tally[] row : tallies) {
      Arrays.fill(row, Tally.EMPTY);
    }
  }

  public void add(int engine, int opponent, Tally results) {
    tallies[engine][opponent] = tallies[engine][opponent].plus(results);
    tallies[opponent][engine] = tallies[engine][opponent].reversed();
  }

  public Tally between(int engine, int opponent) {
    return tallies[engine][opponent];
  }

  /** Returns one engine's results against all the others. */
  public Tally overall(int engine) {
    Tally sum = Tally.EMPTY;
    for (Tally tally : tallies[engine]) {
      sum = sum.plus(tally);
    }
    return sum;
  }
}

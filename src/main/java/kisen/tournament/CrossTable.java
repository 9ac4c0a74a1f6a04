package kisen.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import kisen.stats.Ratings;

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

  /** Fits ratings to all encounters. */
  public Ratings fit(boolean pentanomial) {
    var encounters = new ArrayList<Ratings.Encounter>();
    for (int i = 0; i < tallies.length; i++) {
      for (int j = i + 1; j < tallies.length; j++) {
        encounters.add(new Ratings.Encounter(i, j, between(i, j).sample(pentanomial)));
      }
    }
    return new Ratings(tallies.length, encounters);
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

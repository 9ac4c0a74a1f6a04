package kisen.run;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Prints the tables of docs/comparing.md. */
public final class RaceBenchmark {
  private static final int FIELDS = Integer.getInteger("fields", 1000);

  /** The first comparison is close, and needs more fields than the others. */
  private static final int MORE_FIELDS = 10 * FIELDS;

  private RaceBenchmark() {}

  public static void main(String[] args) {
    System.out.println("Mean Elo that the pick loses: race, round robin, with 2.5 times the games");
    for (int[] load :
        new int[][] {{10, 4000, 1}, {10, 12_000, 1}, {30, 12_000, 1}, {30, 12_000, 32}}) {
      System.out.printf(
          "%s engines, %s games, %s at once: %.2f %.2f %.2f%n",
          load[0],
          load[1],
          load[2],
          meanLoss(load[0], true, load[1], load[2]),
          meanLoss(load[0], false, load[1], 1),
          meanLoss(load[0], false, load[1] * 5 / 2, 1));
    }
    System.out.println("Wrong picks at alpha 5 %, and the median games");
    for (int engines : new int[] {2, 3, 10}) {
      errors(engines + " engines, one 20.1 above, margin 20", oneAhead(engines, 20.1), race -> {});
    }
    errors("10 equal engines, margin 20", new double[10], race -> {});
    errors("5 engines, half the games drawn", oneAhead(5, 20.1), race -> race.draws = 0.5);
    errors("5 engines, 32 at once", oneAhead(5, 20.1), race -> race.concurrency = 32);
    errors("3 engines, 300 distinct games", oneAhead(3, 20.1), race -> race.distinctGames = 300);
    errors("3 engines, one 5.1 above, margin 5", oneAhead(3, 5.1), race -> race.margin = 5);
  }

  private static double[] oneAhead(int engines, double lead) {
    var elos = new double[engines];
    elos[engines - 1] = lead;
    return elos;
  }

  private static double meanLoss(int engines, boolean isRace, int games, int atOnce) {
    return IntStream.range(0, games <= 10_000 ? MORE_FIELDS : FIELDS)
        .parallel()
        .mapToDouble(
            seed -> {
              double[] elos = SimulatedRace.field(engines, new SplittableRandom(~seed).split());
              var race = new SimulatedRace();
              race.concurrency = atOnce;
              return SimulatedRace.loss(elos, race.play(elos, isRace, games, seed).pick());
            })
        .average()
        .orElseThrow();
  }

  private static void errors(String name, double[] elos, Consumer<SimulatedRace> setUp) {
    var race = new SimulatedRace();
    race.margin = 20;
    setUp.accept(race);
    long cap = race.distinctGames == Integer.MAX_VALUE ? 1_000_000 : 20_000;
    var games = new long[FIELDS];
    long wrong =
        IntStream.range(0, FIELDS)
            .parallel()
            .filter(
                seed -> {
                  SimulatedRace.Finish end = race.play(elos, true, cap, seed);
                  games[seed] = end.standings().games();
                  return end.standings().hasEnded()
                      && SimulatedRace.loss(elos, end.pick()) > race.margin;
                })
            .count();
    Arrays.sort(games);
    System.out.printf("%s: %.1f %%, %s%n", name, 100.0 * wrong / FIELDS, games[FIELDS / 2]);
  }
}

package kisen.tune;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import kisen.tune.Landscape.Terrain;
import org.apache.commons.lang3.math.NumberUtils;

/** Prints the tables of docs/tuning.md: the mean Elo that each method leaves below the optimum. */
public final class TuningBenchmark {
  private static final double CUSTOMARY = 0.05;
  private static final double[] C_ENDS = {CUSTOMARY, 0.075, 0.1, 0.15, 0.2, 0.25, 0.3};

  /** The method's constants were set on seeds below this. */
  private static final int FIRST_SEED = 10_000;

  private TuningBenchmark() {}

  public static void main(String[] args) {
    System.out.println("Kind, parameters, pairs in play: games, default, SPSA, best c_end");
    for (int size : new int[] {4, 12, 40}) {
      List<Landscape> usual = landscapes(Terrain.USUAL, size, size == 4 ? 96 : 48);
      compare(usual, 1, C_ENDS);
      System.out.printf(
          "  96000: - %.2f%n", meanLoss(usual, TuningMethod.SPSA, CUSTOMARY, 48_000, 1));
      describeIntervals(usual);
    }
    for (Terrain terrain : EnumSet.complementOf(EnumSet.of(Terrain.USUAL))) {
      compare(landscapes(terrain, 12, 24), 1, CUSTOMARY);
    }
    compare(landscapes(Terrain.USUAL, 12, 24), 64, CUSTOMARY);
    compare(landscapes(Terrain.USUAL, 300, 6), 1, CUSTOMARY);
    timeOnePair();
  }

  private static List<Landscape> landscapes(Terrain terrain, int size, int count) {
    return IntStream.range(FIRST_SEED, FIRST_SEED + count)
        .mapToObj(seed -> new Landscape(terrain, size, seed))
        .toList();
  }

  private static void compare(List<Landscape> all, int atOnce, double... cEnds) {
    System.out.println(all.get(0).terrain + ", " + all.get(0).size + ", " + atOnce);
    for (int pairs : new int[] {4000, 16_000}) {
      double[] spsa =
          Arrays.stream(cEnds)
              .map(cEnd -> meanLoss(all, TuningMethod.SPSA, cEnd, pairs, atOnce))
              .toArray();
      double ours = meanLoss(all, TuningMethod.BAYES, CUSTOMARY, pairs, atOnce);
      System.out.printf("  %s: %.2f %.2f %.2f%n", 2 * pairs, ours, spsa[0], NumberUtils.min(spsa));
    }
  }

  private static double meanLoss(
      List<Landscape> all, TuningMethod method, double cEnd, int pairs, int atOnce) {
    return all.parallelStream()
        .mapToDouble(land -> land.loss(land.tune(method, cEnd, pairs, atOnce)))
        .average()
        .orElseThrow();
  }

  private static void describeIntervals(List<Landscape> all) {
    var held = new DoubleSummaryStatistics();
    var wronglyNamed = new DoubleSummaryStatistics();
    for (Landscape land : all) {
      List<TunedValue> results = land.tune(TuningMethod.BAYES, CUSTOMARY, 4000, 1);
      for (int i = 0; i < land.size; i++) {
        TunedValue result = results.get(i);
        long optimum = Math.round(1000 * land.optima[i]);
        if (land.weights[i] > 0) {
          held.accept(result.low() <= optimum && optimum <= result.high() ? 100 : 0);
        } else if (land.weights[(i + 1) % land.size] == 0) {
          wronglyNamed.accept(result.matters() >= 0.95 ? 100 : 0);
        }
      }
    }
    System.out.printf(
        "  At 8000, %.0f %% of intervals hold the optimum; %.1f %% of %s idle parameters matter%n",
        held.getAverage(), wronglyNamed.getAverage(), wronglyNamed.getCount());
  }

  private static void timeOnePair() {
    long start = System.nanoTime();
    new Landscape(Terrain.USUAL, 100, FIRST_SEED).tune(TuningMethod.BAYES, CUSTOMARY, 10_000, 1);
    System.out.printf(
        "100 parameters: %.2f ms to choose and learn a pair, fits included%n",
        (double) (System.nanoTime() - start) / 1e6 / 10_000);
  }
}

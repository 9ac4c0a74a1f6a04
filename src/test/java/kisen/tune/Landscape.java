package kisen.tune;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.hipparchus.util.MathArrays;

/** A made-up engine, whose parameters run from 0 to 1 and start at 0.5. */
final class Landscape {
  /** The kinds of landscape. */
  enum Terrain {
    /** Each parameter is lopsided and tied to a neighbour, and a quarter do nothing. */
    USUAL,
    /** The same, but the engine collapses somewhere in the range of every third parameter. */
    CLIFFS,
    AT_OPTIMUM,
    TOO_WIDE,
    TOO_NARROW,
    /** The cost grows with the distance itself, so the optimum is a sharp peak. */
    PEAKS,
    /** The cost levels off far from the optimum. */
    PLATEAUS,
    /** Each parameter takes only five values. */
    FIVE_VALUES,
    /** Each parameter is tied to all the others. */
    TANGLED,
    /** Each parameter costs nothing on one side of its optimum. */
    ONE_SIDED,
    /** Every other optimum is at an end of the range. */
    AT_BOUND,
    /** The cost rises in steps, as where an engine divides its option by ten. */
    STAIRS,
    /** The cost has ripples, and so false optima. */
    RIPPLES,
    /** The cost goes with the value's logarithm. */
    RATIOS
  }

  final int size;
  final Terrain terrain;

  final double[] weights;
  final double[] optima;
  final double[] skews;
  final double[][] ties;
  final double[] cliffs;
  private final long seed;
  private final double zoom;
  private final double least;

  Landscape(Terrain terrain, int size, long seed) {
    this.terrain = terrain;
    this.size = size;
    this.seed = seed;
    var random = new Random(seed * 7919 + size);
    random.nextLong();
    weights = new double[size];
    optima = new double[size];
    skews = new double[size];
    cliffs = new double[size];
    ties = new double[size][terrain == Terrain.TANGLED ? size - 1 : 1];
    zoom = terrain == Terrain.TOO_WIDE ? 10 : terrain == Terrain.TOO_NARROW ? 0.1 : 1;
    for (int i = 0; i < size; i++) {
      double weight = 12 * Math.exp(random.nextGaussian()) * Math.min(1, Math.sqrt(12.0 / size));
      weights[i] = random.nextDouble() > 0.25 ? weight : 0;
      double optimum = Math.max(0.1, Math.min(0.9, 0.5 + 0.15 * random.nextGaussian()));
      optima[i] =
          switch (terrain) {
            case AT_OPTIMUM -> 0.5;
            case FIVE_VALUES -> Math.rint(4 * optimum) / 4;
            case AT_BOUND -> i % 2 == 0 ? Math.rint(optimum) : optimum;
            default -> optimum;
          };
      skews[i] = random.nextDouble(-1.2, 1.2);
      for (int j = 0; j < ties[i].length; j++) {
        ties[i][j] =
            random.nextDouble(-0.5, 0.5) * (terrain == Terrain.TANGLED ? 2 / Math.sqrt(size) : 1);
      }
      double margin = random.nextDouble(0.03, 0.25);
      boolean isAbove = random.nextBoolean();
      cliffs[i] =
          terrain != Terrain.CLIFFS || i % 3 != 0
              ? 9
              : isAbove ? Math.max(0.5, optimum) + margin : Math.min(0.5, optimum) - margin;
    }
    least = terrain == Terrain.TOO_NARROW ? leastWithinRange() : 0;
  }

  /** Returns the parameters as a user would give them, with a {@code c_end} in shares of 1. */
  List<Parameter> parameters(double cEnd) {
    int top = terrain == Terrain.FIVE_VALUES ? 4 : 1000;
    return Collections.nCopies(
        size, new Parameter("P", true, top / 2.0, 0, top, cEnd * top, 0.002));
  }

  /** Plays so many pairs, with so many in play at once, and returns what the tuner has found. */
  List<TunedValue> tune(TuningMethod method, double cEnd, int pairs, int atOnce) {
    Tuner tuner = method.tuner(parameters(cEnd), pairs, seed);
    var luck = new SplittableRandom(seed);
    var inPlay = new ArrayDeque<Trial>();
    for (int learned = 0; learned < pairs; learned++) {
      while (inPlay.size() < atOnce) {
        inPlay.add(tuner.propose(learned + inPlay.size() + 1L));
      }
      Trial trial = inPlay.remove();
      double elo = loss(places(trial.second())) - loss(places(trial.first()));
      double chance = 1 / (1 + Math.pow(10, -elo / 400));
      tuner.learn(trial, luck.doubles(2).filter(roll -> roll < chance).count() / 2.0);
    }
    return tuner.results();
  }

  double loss(List<TunedValue> results) {
    return loss(places(results.stream().mapToDouble(TunedValue::value).toArray()));
  }

  private double[] places(double[] values) {
    return MathArrays.scale(terrain == Terrain.FIVE_VALUES ? 0.25 : 0.001, values);
  }

  /** Returns the Elo by which these values are below the best that the ranges allow. */
  double loss(double[] values) {
    double total = -least;
    boolean collapses = false;
    for (int i = 0; i < size; i++) {
      double distance = offset(values, i);
      for (int j = 0; j < ties[i].length; j++) {
        distance += ties[i][j] * offset(values, Math.floorMod(i - 1 - j, size));
      }
      total += weights[i] * cost(4 * distance, skews[i]);
      collapses |= cliffs[i] > 0.5 ? values[i] > cliffs[i] : values[i] < cliffs[i];
    }
    return collapses ? total + 800 : total;
  }

  private double offset(double[] values, int i) {
    if (terrain == Terrain.RATIOS) {
      return 0.5 * Math.log((values[i] + 0.02) / (optima[i] + 0.02));
    }
    return 0.5 + zoom * (values[i] - 0.5) - optima[i];
  }

  private double cost(double distance, double skew) {
    double z = skew * distance;
    return switch (terrain) {
      case PEAKS -> 0.7 * Math.abs(distance) * (1 + 0.5 * Math.signum(distance) * skew);
      case PLATEAUS -> 1.2 * (1 - Math.exp(-distance * distance * 1.3));
      case ONE_SIDED -> z > 0 ? 1.5 * distance * distance : 0;
      case STAIRS -> Math.pow(Math.rint(distance / 0.4) * 0.4, 2);
      case RIPPLES -> distance * distance + 0.08 * (1 - Math.cos(10 * distance));
      default -> 2 * (Math.exp(z) - 1 - z) / (skew * skew);
    };
  }

  /** The loss is convex, so going downhill one parameter at a time finds it. */
  private double leastWithinRange() {
    double[] values = new double[size];
    for (int round = 0; round < 20 * size; round++) {
      int i = round % size;
      DoubleUnaryOperator along =
          value -> {
            values[i] = value;
            return loss(values);
          };
      double low = 0;
      double high = 1;
      while (high - low > 1e-3) {
        double third = (high - low) / 3;
        boolean isLower = along.applyAsDouble(low + third) < along.applyAsDouble(high - third);
        low += isLower ? 0 : third;
        high -= isLower ? third : 0;
      }
    }
    return loss(values);
  }
}

package kisen.tune;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The values that the two sides of a pair play with, in the order of the parameters. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Trial(double[] first, double[] second) {
  /** Returns the random numbers of one step of a tune, which a resume can thus find again. */
  static RandomGenerator random(long seed, long step) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + step).split();
  }
}

package kisen.book;

/**
 * A seeded permutation that is worked out one place at a time, and so takes no memory.
 *
 * <p>It is a Feistel network, applied again until the result is in range. A journal holds only the
 * seed, so the results must never change.
 */
final class SeededPermutation {
  private static final int ROUNDS = 8;

  /** With fewer bits, the network would favour some orders of a tiny book. */
  private static final int MIN_HALF_BITS = 3;

  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private final int size;
  private final int halfBits;
  private final long key;

  SeededPermutation(int size, long seed) {
    this.size = size;
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(size - 1);
    halfBits = Math.max(MIN_HALF_BITS, (bits + 1) / 2);
    key = mix(seed + GOLDEN_RATIO);
  }

  /** Returns what stands at a place. Both count from 0. */
  int at(int place) {
    long value = place;
    do {
      value = encipher(value);
    } while (value >= size);
    return (int) value;
  }

  private long encipher(long value) {
    long mask = (1L << halfBits) - 1;
    long left = value >>> halfBits;
    long right = value & mask;
    for (int round = 0; round < ROUNDS; round++) {
      long mixed = left ^ (mix(key + (right * ROUNDS + round) * GOLDEN_RATIO) & mask);
      left = right;
      right = mixed;
    }
    return left << halfBits | right;
  }

  /** The output function of the SplitMix64 generator. */
  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}

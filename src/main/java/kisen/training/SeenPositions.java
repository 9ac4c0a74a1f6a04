package kisen.training;

import kisen.error.BadInputException;
import kisen.game.GameRecord;

/**
 * A Bloom filter of 16 bits a position. It never takes a position that it has learned for a new
 * one, and takes under 1 in 1,000 new ones for old. To keep it so, it stops learning when it is
 * full. Not thread-safe.
 */
final class SeenPositions {
  static final int PER_MEGABYTE = 1 << 19;

  private static final int PROBES = 8;

  private final long[] words;
  private long room;

  SeenPositions(int megabytes) {
    try {
      words = new long[megabytes << 17];
    } catch (OutOfMemoryError e) {
      throw new BadInputException(
          "Java cannot spare %s MB for --unique. Give it less, or set KISEN_JAVA_OPTS=-Xmx%sm."
              .formatted(megabytes, megabytes + 512),
          e);
    }
    room = (long) megabytes * PER_MEGABYTE;
  }

  /** Learns a position's hash, and tells whether it is new. */
  boolean isNew(long hash) {
    boolean isNew = false;
    long probe = hash;
    for (int i = 0; i < PROBES; i++) {
      probe = GameRecord.mix(probe, i);
      int word = (int) (((probe >>> 32) * words.length) >>> 32);
      long bit = 1L << probe;
      isNew |= (words[word] & bit) == 0;
      words[word] |= room > 0 ? bit : 0;
    }
    room -= isNew ? 1 : 0;
    return isNew;
  }
}

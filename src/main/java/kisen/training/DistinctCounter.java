package kisen.training;

import kisen.game.GameRecord;

/**
 * Counts distinct hashes in fixed memory. It is exact until its table is full. From then on it
 * keeps only a half, a quarter and so on of all possible hashes, and scales their count up. Not
 * thread-safe.
 */
final class DistinctCounter {
  private static final long EMPTY = 0;

  private final long[] table;
  private int size;

  /** Each look-up misses the cache. In a batch, the CPU waits for several at once. */
  private final long[] batch = new long[256];

  private int batched;

  /** A hash is kept if it starts with so many zero bits. */
  private int level;

  /** Takes 8 bytes for each of 2 to that power, and is exact up to three quarters of that many. */
  DistinctCounter(int power) {
    table = new long[1 << power];
  }

  void add(long hash) {
    batch[batched++] = GameRecord.mix(hash, 1) | 1;
    if (batched == batch.length) {
      flush();
    }
  }

  private void flush() {
    for (int i = 0; i < batched; i++) {
      keep(batch[i]);
      while (size > table.length / 4 * 3) {
        thinOut();
      }
    }
    batched = 0;
  }

  private void keep(long key) {
    if (Long.numberOfLeadingZeros(key) >= level) {
      int slot = (int) (key >>> 1) & (table.length - 1);
      while (table[slot] != EMPTY && table[slot] != key) {
        slot = (slot + 1) & (table.length - 1);
      }
      size += table[slot] == EMPTY ? 1 : 0;
      table[slot] = key;
    }
  }

  /**
   * Going round from an empty slot, each key that stays moves to its own slot or an earlier one.
   */
  private void thinOut() {
    level++;
    int start = 0;
    while (table[start] != EMPTY) {
      start++;
    }
    for (int i = 1; i < table.length; i++) {
      int slot = (start + i) & (table.length - 1);
      long key = table[slot];
      if (key != EMPTY) {
        table[slot] = EMPTY;
        size--;
        keep(key);
      }
    }
  }

  boolean isExact() {
    flush();
    return level == 0;
  }

  long count() {
    flush();
    return (long) size << level;
  }
}

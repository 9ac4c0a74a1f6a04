package kisen.game;

/** Counts 64-bit hashes, up to a fixed number of them, in 16 to 32 bytes each. Not thread-safe. */
public final class HashCounter {
  /** The most that any counter holds, which takes 768 MB. */
  private static final int MAX_CAPACITY = 48_000_000;

  private static final long EMPTY = 0;

  private final long capacity;
  private long[] keys = new long[64];
  private int[] counts = new int[64];
  private int size;

  /** Creates a counter that grows as it fills. Once it is full, it learns no new hash. */
  public HashCounter(long capacity) {
    this.capacity = Math.min(capacity, MAX_CAPACITY);
  }

  /** Counts a well-mixed hash, and returns how often it had come before. */
  public int add(long hash) {
    int slot = slot(hash);
    if (keys[slot] != EMPTY) {
      return counts[slot]++;
    }
    if (size < capacity) {
      keys[slot] = key(hash);
      counts[slot] = 1;
      if (++size > keys.length / 4 * 3) {
        grow();
      }
    }
    return 0;
  }

  /** Counts a hash, and tells whether it is new. */
  public boolean isNew(long hash) {
    return add(hash) == 0;
  }

  /** Takes one off a hash's count, and tells whether there was one to take. */
  public boolean remove(long hash) {
    int slot = slot(hash);
    if (counts[slot] == 0) {
      return false;
    }
    counts[slot]--;
    return true;
  }

  private static long key(long hash) {
    return hash == EMPTY ? 1 : hash;
  }

  private int slot(long hash) {
    long key = key(hash);
    int mask = keys.length - 1;
    int slot = (int) key & mask;
    while (keys[slot] != EMPTY && keys[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    int[] oldCounts = counts;
    keys = new long[2 * oldKeys.length];
    counts = new int[keys.length];
    for (int i = 0; i < oldKeys.length; i++) {
      if (oldKeys[i] != EMPTY) {
        int slot = slot(oldKeys[i]);
        keys[slot] = oldKeys[i];
        counts[slot] = oldCounts[i];
      }
    }
  }
}

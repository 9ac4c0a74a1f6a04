package kisen.game;

/** Remembers up to a fixed number of 64-bit hashes, in 11 to 22 bytes each. Not thread-safe. */
public final class HashMemory {
  /** The most that any memory holds, which takes 512 MB. */
  private static final int MAX_CAPACITY = 48_000_000;

  private static final long EMPTY = 0;

  private final long capacity;
  private long[] slots = new long[64];
  private int size;

  /** Creates a memory that grows as it fills, and learns nothing new once it is full. */
  public HashMemory(long capacity) {
    this.capacity = Math.min(capacity, MAX_CAPACITY);
  }

  /** Remembers a well-mixed hash, and tells whether it is new. */
  public boolean add(long hash) {
    long key = hash == EMPTY ? 1 : hash;
    int slot = slot(key);
    if (slots[slot] == key) {
      return false;
    }
    if (size < capacity) {
      slots[slot] = key;
      if (++size > slots.length / 4 * 3) {
        grow();
      }
    }
    return true;
  }

  private int slot(long key) {
    int mask = slots.length - 1;
    int slot = (int) key & mask;
    while (slots[slot] != EMPTY && slots[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (long key : old) {
      if (key != EMPTY) {
        slots[slot(key)] = key;
      }
    }
  }
}

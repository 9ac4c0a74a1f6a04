package kisen.shogi;

/** Counts how often each position of a game has arisen, in constant time per ply. */
public final class RepetitionTable {
  /** A position that arises so often ends the game. */
  public static final int LIMIT = 4;

  private long[] hashes = new long[256];
  private int[] counts = new int[256];
  private int[] firstPlies = new int[256];
  private int size;

  /** Notes that a position stands after the given ply, and returns how often it now has. */
  public int add(long hash, int ply) {
    if (4 * size >= 3 * hashes.length) {
      grow();
    }
    int slot = slot(hash);
    if (counts[slot] == 0) {
      hashes[slot] = hash;
      firstPlies[slot] = ply;
      size++;
    }
    return ++counts[slot];
  }

  int firstPly(long hash) {
    return firstPlies[slot(hash)];
  }

  private int slot(long hash) {
    int mask = hashes.length - 1;
    int slot = (int) hash & mask;
    while (counts[slot] != 0 && hashes[slot] != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldHashes = hashes;
    int[] oldCounts = counts;
    int[] oldFirstPlies = firstPlies;
    hashes = new long[2 * oldHashes.length];
    counts = new int[hashes.length];
    firstPlies = new int[hashes.length];
    for (int i = 0; i < oldHashes.length; i++) {
      if (oldCounts[i] != 0) {
        int slot = slot(oldHashes[i]);
        hashes[slot] = oldHashes[i];
        counts[slot] = oldCounts[i];
        firstPlies[slot] = oldFirstPlies[i];
      }
    }
  }
}

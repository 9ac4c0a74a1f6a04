package kisen.sparring;

import java.util.Arrays;
import kisen.shogi.Position;

/** A position that remembers the ones before it, so that a search can see repetitions. */
final class PositionHistory {
  /** Longer cycles are too rare to be worth looking for at every node. */
  private static final int LONGEST_CYCLE = 32;

  private final Position position;
  private long[] earlier = new long[256];
  private int plies;

  PositionHistory(Position start) {
    position = start;
  }

  Position position() {
    return position;
  }

  void make(int move) {
    if (plies == earlier.length) {
      earlier = Arrays.copyOf(earlier, 2 * plies);
    }
    earlier[plies++] = position.hash();
    position.make(move);
  }

  void undo() {
    plies--;
    position.undo();
  }

  boolean repeats() {
    for (int back = 4; back <= Math.min(plies, LONGEST_CYCLE); back += 2) {
      if (earlier[plies - back] == position.hash()) {
        return true;
      }
    }
    return false;
  }
}

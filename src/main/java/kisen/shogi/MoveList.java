package kisen.shogi;

import java.util.Arrays;

/** Room for the legal moves of any position. The caller owns it and may fill it again and again. */
public final class MoveList {
  /** The most legal moves that a position can have is 593. */
  private static final int CAPACITY = 600;

  final int[] moves = new int[CAPACITY];
  int size;

  public int size() {
    return size;
  }

  public int get(int index) {
    return moves[index];
  }

  public int[] toArray() {
    return Arrays.copyOf(moves, size);
  }
}

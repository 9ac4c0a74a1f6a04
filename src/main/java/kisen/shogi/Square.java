package kisen.shogi;

/** Squares as the numbers 0 to 80, file by file: 1a is 0, 1i is 8, 2a is 9 and 9i is 80. */
public final class Square {
  public static final int COUNT = 81;

  /** Stands for a missing king. Every table has an empty entry for it. */
  public static final int NONE = 81;

  private Square() {}

  /** Returns the square on a file and rank, both from 1 to 9. */
  public static int of(int file, int rank) {
    return 9 * (file - 1) + rank - 1;
  }

  public static int file(int square) {
    return square / 9 + 1;
  }

  public static int rank(int square) {
    return square % 9 + 1;
  }

  /** Returns the rank as that side sees it: 1 is the farthest, and 1 to 3 are the enemy camp. */
  public static int rankFor(Side side, int square) {
    return side == Side.SENTE ? rank(square) : 10 - rank(square);
  }

  /** Returns the USI name, such as {@code 7g}. */
  public static String name(int square) {
    return "" + file(square) + (char) ('a' + rank(square) - 1);
  }

  /** Returns the square that two USI characters name, or {@link #NONE}. */
  static int parse(int file, int rank) {
    boolean onBoard = file >= '1' && file <= '9' && rank >= 'a' && rank <= 'i';
    return onBoard ? of(file - '0', rank - 'a' + 1) : NONE;
  }
}

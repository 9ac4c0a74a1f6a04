package kisen.shogi;

/** Counts the sequences of legal moves of a given length. Repetition and declarations end none. */
public final class Perft {
  private final Position position;
  private final MoveList[] lists;

  private Perft(Position position, int depth) {
    this.position = position;
    lists = new MoveList[depth + 1];
    for (int i = 0; i <= depth; i++) {
      lists[i] = new MoveList();
    }
  }

  /** Counts from a position, which is left as it was found. */
  public static long count(Position position, int depth) {
    return depth == 0 ? 1 : new Perft(position, depth).count(depth);
  }

  private long count(int depth) {
    MoveList moves = lists[depth];
    position.legalMoves(moves);
    if (depth == 1) {
      return moves.size();
    }
    long nodes = 0;
    for (int i = 0; i < moves.size(); i++) {
      position.make(moves.get(i));
      nodes += count(depth - 1);
      position.undo();
    }
    return nodes;
  }
}

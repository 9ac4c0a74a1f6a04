package kisen.shogi;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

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

  /** Returns the count below each first move, by its USI name. The depth is at least 1. */
  public static SortedMap<String, Long> divide(Position position, int depth, int threads) {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    var pending = new TreeMap<String, CompletableFuture<Long>>();
    for (int move : position.legalMoves()) {
      Position after = position.copy();
      after.make(move);
      pending.put(
          Move.toUsi(move), CompletableFuture.supplyAsync(() -> count(after, depth - 1), pool));
    }
    pool.shutdown();
    var counts = new TreeMap<String, Long>();
    pending.forEach((move, count) -> counts.put(move, count.join()));
    return counts;
  }

  static long count(Position position, int depth) {
    return depth == 0 ? 1 : new Perft(position, depth).count(depth);
  }

  private long count(int depth) {
    if (depth == 1) {
      return MoveGenerator.count(position);
    }
    MoveList moves = lists[depth];
    position.legalMoves(moves);
    long nodes = 0;
    for (int i = 0; i < moves.size(); i++) {
      position.make(moves.get(i));
      nodes += count(depth - 1);
      position.undo();
    }
    return nodes;
  }
}

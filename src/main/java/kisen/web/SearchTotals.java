package kisen.web;

import kisen.game.Ply;
import kisen.game.SearchInfo;
import org.jspecify.annotations.Nullable;

/** Adds up one engine's searches. Moves for which it gave no depth or nodes lower no average. */
final class SearchTotals {
  private static final int MAX_DEPTH = 999;

  private final long[] movesByDepth = new long[MAX_DEPTH + 1];
  private long moves;
  private long micros;
  private long longestMicros;
  private long leastLeftMillis = Long.MAX_VALUE;
  private boolean hasMainTime;
  private long movesWithDepth;
  private long movesWithNodes;
  private long microsWithNodes;
  private double nodes;

  /**
   * How an engine searched, with null for what is not known. Times are in seconds, as kisen
   * measured them.
   *
   * @param depth the median, since engines search mates to a depth of hundreds. The rest are means.
   * @param leastLeft the lowest that its main time stood after a move
   */
  record Averages(
      @Nullable Integer depth,
      @Nullable Double nodes,
      @Nullable Double nodesPerSecond,
      @Nullable Double moveTime,
      @Nullable Double longestMove,
      @Nullable Double leastLeft) {}

  void add(Ply ply) {
    moves++;
    micros += ply.spentMicros();
    longestMicros = Math.max(longestMicros, ply.spentMicros());
    leastLeftMillis = Math.min(leastLeftMillis, ply.leftMillis());
    hasMainTime |= ply.leftMillis() > 0;
    SearchInfo info = ply.info();
    if (info.depth() != SearchInfo.UNKNOWN) {
      movesWithDepth++;
      movesByDepth[(int) Math.max(0, Math.min(MAX_DEPTH, info.depth()))]++;
    }
    if (info.nodes() != SearchInfo.UNKNOWN) {
      movesWithNodes++;
      // A pondering engine also counts nodes from before the time that kisen charges it.
      microsWithNodes += Math.max(ply.spentMicros(), 1000 * info.millis());
      nodes += (double) info.nodes();
    }
  }

  Averages averages() {
    return new Averages(
        medianDepth(),
        per(nodes, movesWithNodes),
        per(1e6 * nodes, microsWithNodes),
        per((double) micros / 1e6, moves),
        moves == 0 ? null : (double) longestMicros / 1e6,
        hasMainTime ? (double) leastLeftMillis / 1e3 : null);
  }

  private @Nullable Integer medianDepth() {
    long seen = 0;
    for (int depth = 0; depth <= MAX_DEPTH && movesWithDepth > 0; depth++) {
      seen += movesByDepth[depth];
      if (2 * seen >= movesWithDepth) {
        return depth;
      }
    }
    return null;
  }

  private static @Nullable Double per(double total, long count) {
    return count == 0 ? null : total / (double) count;
  }
}

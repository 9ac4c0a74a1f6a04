package kisen.sparring;

import java.util.List;
import kisen.shogi.Move;

/**
 * What a search has found so far.
 *
 * @param line the best moves for both sides, empty if the side to move has none
 */
record SearchResult(int depth, int selectiveDepth, int score, long nodes, List<Integer> line) {
  /** The score of giving mate now. Each ply until then takes one off. */
  static final int MATE = 30_000;

  boolean isMate() {
    return Math.abs(score) >= MATE - Search.MAX_PLY;
  }

  /** Returns the USI line that reports this. */
  String info(long millis) {
    var info = new StringBuilder("info depth ").append(depth);
    info.append(" seldepth ").append(selectiveDepth);
    if (isMate()) {
      info.append(score > 0 ? " score mate " : " score mate -").append(MATE - Math.abs(score));
    } else {
      info.append(" score cp ").append(score);
    }
    info.append(" nodes ").append(nodes).append(" time ").append(millis);
    info.append(line.isEmpty() ? "" : " pv");
    for (int move : line) {
      info.append(' ').append(Move.toUsi(move));
    }
    return info.toString();
  }

  /** Returns the USI line that ends a search. */
  String bestMove() {
    if (line.isEmpty()) {
      return "bestmove resign";
    }
    String best = "bestmove " + Move.toUsi(line.get(0));
    return line.size() > 1 ? best + " ponder " + Move.toUsi(line.get(1)) : best;
  }
}

package kisen.sparring;

import kisen.shogi.ImpasseRule;
import kisen.shogi.Position;

/** A fixed piece of work, whose node count identifies the search and whose speed the machine. */
final class Bench {
  private Bench() {}

  /** Plays the start of a game against itself, and returns the line that OpenBench reads. */
  static String run(int depth, int plies) {
    var search = new Search();
    var game = new PositionHistory(Position.start());
    long nodes = 0;
    long start = System.nanoTime();
    for (int ply = 0; ply < plies && game.position().hasLegalMove(); ply++) {
      SearchResult result =
          search.run(game, ImpasseRule.OFF, SearchLimits.ofDepth(depth), found -> {});
      nodes += result.nodes();
      game.make(result.line().get(0));
    }
    return nodes + " nodes " + Math.round(nodes * 1e9 / (System.nanoTime() - start)) + " nps";
  }
}

package kisen.sparring;

import static kisen.sparring.SearchResult.MATE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Side;

/**
 * Alpha-beta with iterative deepening, and a search of captures at the leaves. It belongs to one
 * thread. Nothing is carried from one search to the next, so fixed nodes always give the same move.
 */
final class Search {
  static final int MAX_PLY = 64;

  /** Checks cost no depth until this ply, which finds short mates but cannot run away. */
  private static final int EXTENDED_PLIES = 4;

  /** How far past the depth any capture is tried. After that, only taking back. */
  private static final int CAPTURE_PLIES = 2;

  /** Perpetual check loses, but only after more repetitions, so it ranks below a mate. */
  private static final int PERPETUAL_CHECK = MATE - 2 * MAX_PLY;

  final Evaluation evaluation = new Evaluation();
  private final MovePicker[] pickers = new MovePicker[MAX_PLY];
  private final int[] killers = new int[MAX_PLY];
  private final int[] played = new int[MAX_PLY];

  /** The best line from each ply, which ends at the first {@link Move#NONE}. */
  private final int[][] lines = new int[MAX_PLY + 1][MAX_PLY + 1];

  private PositionHistory game = new PositionHistory(Position.start());
  private SearchLimits limits = SearchLimits.ofDepth(1);
  private ImpasseRule impasse = ImpasseRule.OFF;
  private int[] lastLine = {};
  private long nodes;
  private int deepest;
  private boolean aborted;

  Search() {
    Arrays.setAll(pickers, ply -> new MovePicker(evaluation));
  }

  /** Searches the game's position, reporting after each depth, and leaves it as it was. */
  SearchResult run(
      PositionHistory game,
      ImpasseRule impasse,
      SearchLimits limits,
      Consumer<SearchResult> progress) {
    this.game = game;
    this.impasse = impasse;
    this.limits = limits;
    nodes = 0;
    deepest = 0;
    aborted = false;
    Arrays.fill(killers, Move.NONE);
    // The most promising move stands if there is no time to search even that.
    lastLine = new int[MAX_PLY];
    pickers[0].start(game.position(), false, Move.NONE, Move.NONE);
    lastLine[0] = pickers[0].next();
    int staticEval = evaluation.of(game.position());
    int score = staticEval;
    int reached = 0;
    while (true) {
      int found = search(reached + 1, 0, -MATE, MATE, staticEval);
      // An unfinished depth tried the last best move first, so any other that leads is better.
      int leader = lines[0][0];
      if (!aborted || (leader != Move.NONE && (reached == 0 || leader != lastLine[0]))) {
        lastLine = lines[0].clone();
        score = found;
        reached++;
      }
      var result = new SearchResult(reached, deepest, score, nodes, line());
      progress.accept(result);
      if (aborted || result.isMate() || reached >= Math.min(limits.depth(), MAX_PLY / 2)) {
        return result;
      }
    }
  }

  private List<Integer> line() {
    var line = new ArrayList<Integer>();
    for (int ply = 0; lastLine[ply] != Move.NONE; ply++) {
      line.add(lastLine[ply]);
    }
    return line;
  }

  /**
   * Returns the score for the side to move. If the limits cut it short, that is the best score
   * among the moves whose search was finished.
   *
   * @param depth the plies left in which every move is tried; from 0 down, only captures are
   * @param staticEval the position's evaluation
   */
  private int search(int depth, int ply, int alpha, int beta, int staticEval) {
    Position position = game.position();
    boolean capturesOnly = depth <= 0 && !position.inCheck();
    lines[ply][0] = Move.NONE;
    deepest = Math.max(deepest, ply);
    int best = capturesOnly || ply == MAX_PLY - 1 ? staticEval : ply - MATE;
    if (best >= beta || ply == MAX_PLY - 1) {
      return best;
    }
    MovePicker moves = pickers[ply];
    if (!moves.start(position, capturesOnly, lastLine[ply], killers[ply])) {
      return ply - MATE;
    }
    for (int move = moves.next(); move != Move.NONE && best < beta; move = moves.next()) {
      int expectedEval = staticEval + evaluation.gain(position, move);
      if (capturesOnly
          && (expectedEval <= alpha || (depth <= -CAPTURE_PLIES && !isRecapture(move, ply)))) {
        continue;
      }
      int score = scoreOf(move, depth, ply, Math.max(alpha, best), beta, expectedEval);
      if (aborted) {
        break;
      }
      if (score > best) {
        best = score;
        lines[ply][0] = move;
        System.arraycopy(lines[ply + 1], 0, lines[ply], 1, MAX_PLY - ply);
      }
    }
    if (best >= beta && depth > 0) {
      killers[ply] = lines[ply][0];
    }
    return best;
  }

  private boolean isRecapture(int move, int ply) {
    return Move.to(move) == Move.to(played[ply - 1]);
  }

  /** Makes a move, scores it for the side that made it, and takes it back. */
  private int scoreOf(int move, int depth, int ply, int alpha, int beta, int expectedEval) {
    if (limits.areReached(nodes)) {
      aborted = true;
      return alpha;
    }
    nodes++;
    Position position = game.position();
    Side mover = position.sideToMove();
    played[ply] = move;
    lines[ply + 1][0] = Move.NONE;
    game.make(move);
    int score;
    if (impasse.isTry(position, mover, Move.to(move))) {
      score = MATE - ply - 1;
    } else if (depth > 0 && game.repeats()) {
      score = position.inCheck() ? -PERPETUAL_CHECK : 0;
    } else {
      int staticEval =
          position.king(mover) == Move.to(move) ? evaluation.of(position) : -expectedEval;
      int left = depth > 0 && ply < EXTENDED_PLIES && position.inCheck() ? depth : depth - 1;
      score = -search(left, ply + 1, -beta, -alpha, staticEval);
    }
    game.undo();
    return score;
  }
}

package kisen.web;

import java.util.ArrayList;
import java.util.List;
import kisen.game.FaultEvidence;
import kisen.game.Foul;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * All that the viewer shows of a game, so that the page needs to know no rule.
 *
 * @param start the SFEN before the first step
 * @param steps the opening's moves, and then the engines'
 * @param evals one for each of the engines' moves
 * @param note what the loser of a fault did
 * @param foul the rule that it broke, if any
 */
record GameReplay(
    String start,
    List<BoardMove> steps,
    List<MoveEval> evals,
    String reason,
    String note,
    @Nullable Foul foul,
    @Nullable FaultEvidence evidence,
    @Nullable String lastWords,
    String kif) {
  static GameReplay of(GameRecord game, ImpasseRule rule, String kif) {
    Position position = Sfen.parse(game.opening().sfen());
    var steps = new ArrayList<BoardMove>();
    var evals = new ArrayList<MoveEval>();
    int previous = Move.NONE;
    for (int move : game.opening().moves()) {
      steps.add(BoardMove.make(position, move, previous));
      previous = move;
    }
    for (Ply ply : game.plies()) {
      evals.add(MoveEval.of(ply, position.sideToMove()));
      steps.add(BoardMove.make(position, ply.move(), previous));
      previous = ply.move();
    }
    FaultEvidence evidence = game.evidence();
    return new GameReplay(
        game.opening().sfen(),
        steps,
        evals,
        game.outcome().reason(),
        Printable.line(game.note()),
        Foul.of(game, rule),
        evidence,
        evidence == null ? null : evidence.lastWords(),
        kif);
  }
}

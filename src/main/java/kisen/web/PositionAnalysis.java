package kisen.web;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kisen.book.TypedPosition;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Sfen;

/**
 * What the rules say of a position in the editor.
 *
 * @param sfen its canonical SFEN, or what was typed if it is impossible
 * @param problem why it is impossible, or empty
 * @param moves its legal moves, in the order that a saved case lists them
 */
record PositionAnalysis(String sfen, String problem, boolean inCheck, List<BoardMove> moves) {
  static PositionAnalysis of(String typed) {
    Position position;
    try {
      position = TypedPosition.parse(typed);
    } catch (InvalidPositionException e) {
      return new PositionAnalysis(typed, String.valueOf(e.getMessage()), false, List.of());
    }
    var moves = new ArrayList<BoardMove>();
    for (int move : position.legalMoves()) {
      moves.add(BoardMove.make(position, move, Move.NONE));
      position.undo();
    }
    moves.sort(Comparator.comparing(BoardMove::usi));
    return new PositionAnalysis(Sfen.format(position), "", position.inCheck(), moves);
  }
}

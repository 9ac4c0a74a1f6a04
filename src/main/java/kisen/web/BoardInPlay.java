package kisen.web;

import java.util.List;
import kisen.game.Game;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import org.jspecify.annotations.Nullable;

/**
 * A game that is being played, as it stands.
 *
 * @param plies with those of the opening, as the viewer counts them
 * @param step the engines' last move, or null before their first, as is {@code evaluation}
 */
record BoardInPlay(
    Pairing pairing,
    int plies,
    String sfen,
    @Nullable BoardMove step,
    @Nullable MoveEval evaluation) {
  static BoardInPlay of(Game.Progress game) {
    Position position = game.opening().position();
    List<Ply> plies = game.plies();
    List<Integer> book = game.opening().moves();
    if (plies.isEmpty()) {
      return new BoardInPlay(game.pairing(), book.size(), Sfen.format(position), null, null);
    }
    int previous = book.isEmpty() ? Move.NONE : book.get(book.size() - 1);
    for (Ply ply : plies.subList(0, plies.size() - 1)) {
      previous = ply.move();
      position.make(previous);
    }
    Ply last = plies.get(plies.size() - 1);
    MoveEval evaluation = MoveEval.of(last, position.sideToMove());
    BoardMove step = BoardMove.make(position, last.move(), previous);
    return new BoardInPlay(
        game.pairing(), book.size() + plies.size(), step.sfen(), step, evaluation);
  }
}

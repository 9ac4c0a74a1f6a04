package kisen.book;

import java.util.List;
import kisen.shogi.Position;
import kisen.shogi.Sfen;

/**
 * Where a game starts. The moves are kept as history, since they count towards repetition.
 *
 * @param sfen the canonical SFEN before the moves
 * @param moves legal moves from there, as {@link kisen.shogi.Move} encodes them
 */
public record Opening(String sfen, List<Integer> moves) {
  public Opening {
    moves = List.copyOf(moves);
  }

  /** Returns the position after the opening's moves, from which the players take over. */
  public Position position() {
    Position position = Sfen.parse(sfen);
    for (int move : moves) {
      position.make(move);
    }
    return position;
  }
}

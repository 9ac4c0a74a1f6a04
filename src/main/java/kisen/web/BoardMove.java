package kisen.web;

import com.fasterxml.jackson.annotation.JsonFormat;
import kisen.notation.JapaneseNames;
import kisen.notation.WesternNames;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Sfen;

/**
 * A move as a board shows it. Its JSON is an array, as a page holds a great many.
 *
 * @param sfen the position after it
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
record BoardMove(String usi, String western, String japanese, String sfen) {
  /** Names a legal move, and makes it on the position. */
  static BoardMove make(Position position, int move, int previousMove) {
    String western = WesternNames.of(position, move);
    String japanese = JapaneseNames.ki2(position, move, previousMove);
    position.make(move);
    return new BoardMove(Move.toUsi(move), western, japanese, Sfen.format(position));
  }
}

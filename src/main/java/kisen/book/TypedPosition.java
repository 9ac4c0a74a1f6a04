package kisen.book;

import kisen.shogi.InvalidPositionException;
import kisen.shogi.Position;

/** A position that a user types or pastes, in any form that a line of a book takes. */
public final class TypedPosition {
  private TypedPosition() {}

  /**
   * Returns the position after any moves. Unlike an opening, it may lack a king or a legal move.
   *
   * @throws InvalidPositionException if the text is malformed, or a move or the position impossible
   */
  public static Position parse(String typed) {
    byte[] line = BookLineCursor.normalized(typed.replaceAll("\\s", " "));
    var parsed = new LineParser(line, OpeningsConfig.ALL_PLIES);
    Position position = parsed.start();
    int number = 0;
    for (int move : parsed.moves()) {
      number++;
      if (!position.makeIfLegal(move)) {
        throw Opening.badMove(number, move, Opening.IS_ILLEGAL);
      }
    }
    return position;
  }
}

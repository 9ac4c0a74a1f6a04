package kisen.cli;

import java.util.List;
import kisen.book.TypedPosition;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Position;

/** A position on the command line: in quotes or not, in any form that a book takes. */
final class SfenArgument {
  static final String HELP =
      "An SFEN or startpos, and any moves. Default: the start of an even game.";

  private SfenArgument() {}

  static Position parse(List<String> words) {
    if (words.isEmpty()) {
      return Position.start();
    }
    String typed = String.join(" ", words);
    try {
      return TypedPosition.parse(typed);
    } catch (InvalidPositionException e) {
      throw new FlagValue("Invalid position ", '"' + typed + '"').refused(e.getMessage() + ".");
    }
  }
}

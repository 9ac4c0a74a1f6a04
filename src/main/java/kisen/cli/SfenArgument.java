package kisen.cli;

import java.util.List;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Position;
import kisen.shogi.Sfen;

/** A position on the command line: an SFEN, in quotes or not, as programs print it. */
final class SfenArgument {
  static final String HELP = "The position, or startpos. Default: the start of an even game.";

  private SfenArgument() {}

  static Position parse(List<String> words) {
    if (words.isEmpty()) {
      return Position.start();
    }
    String typed = String.join(" ", words);
    try {
      return Sfen.parseTyped(typed);
    } catch (InvalidPositionException e) {
      throw new Value("Invalid SFEN ", '"' + typed + '"').refused(e.getMessage() + ".");
    }
  }
}

package kisen.export;

import kisen.game.GameRecord;

/** How records tell the end of a game. */
final class Endings {
  private Endings() {}

  /** Returns the reason and, after a fault, what the loser did. The text is not yet escaped. */
  static String inWords(GameRecord game) {
    return game.outcome().reason() + (game.note().isEmpty() ? "" : ": " + game.note());
  }
}

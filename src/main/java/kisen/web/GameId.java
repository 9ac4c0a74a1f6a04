package kisen.web;

import com.fasterxml.jackson.annotation.JsonValue;
import kisen.game.Pairing;

/**
 * Tells a game from all others on a page.
 *
 * @param run which of several pooled runs played it, from 1
 */
record GameId(int run, long number) {
  /** Returns the other game of the pair, if the run plays pairs. */
  GameId partner() {
    return new GameId(run, Pairing.partnerOf(number));
  }

  /** Returns 12 for game 12 of the first run, and 2.12 for that of the second. */
  @JsonValue
  String label() {
    return (run == 1 ? "" : run + ".") + number;
  }
}

package kisen.tournament;

import java.util.List;
import kisen.game.GameRecord;
import kisen.game.Pairing;

/** What a slot tells the coordinator. */
sealed interface News {
  record Started(Pairing pairing) implements News {}

  /** A finished game, and the loser's last output if it crashed or fell silent. */
  record Finished(GameRecord game, List<String> lastLines) implements News {}

  record Warning(String text) implements News {}

  /** The slot cannot go on, and so neither can the run. */
  record Failed(Throwable cause) implements News {}

  /** The slot has no more games to play. */
  record Idle() implements News {}
}

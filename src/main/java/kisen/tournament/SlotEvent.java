package kisen.tournament;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import kisen.game.GameRecord;
import kisen.game.Pairing;

/** What a slot tells the coordinator. */
sealed interface SlotEvent {
  record Started(Pairing pairing) implements SlotEvent {}

  /** A finished game, and the loser's last output if it crashed or fell silent. */
  record Finished(GameRecord game, List<String> lastLines) implements SlotEvent {}

  /** The slot waits for the coordinator to have taken in all that came before. */
  record Waiting(CountDownLatch caughtUp) implements SlotEvent {}

  record Warning(String text) implements SlotEvent {}

  /** The slot cannot go on, and so neither can the run. */
  record Failed(Throwable cause) implements SlotEvent {}

  /** The slot has no more games to play. */
  record Idle() implements SlotEvent {}
}

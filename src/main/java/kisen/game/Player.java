package kisen.game;

import java.time.Duration;
import java.util.Map;
import kisen.book.Opening;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/**
 * One side of a game. All calls come from the game's thread, in the order listed here, and none may
 * block for good: a player that fails or falls silent throws {@link PlayerFault}.
 */
public interface Player {
  TimeControl timeControl();

  /** Returns how far a reply may overrun its time. */
  Duration margin();

  /** Hears the number of the game that it is about to play. */
  default void enter(long game) {}

  /** Starts getting ready for a game without waiting, so that both sides do so at once. */
  void prepare(Side side, Opening opening, Map<String, String> options) throws PlayerFault;

  void awaitReady() throws PlayerFault;

  /** Chooses a move. The game checks the reply, its time included. */
  Reply think(Clocks clocks) throws PlayerFault;

  /** Hears of a legal move by either side, after which the game goes on. */
  void moved(int move);

  /** May think on the opponent's time, about the legal answer that its last reply expected. */
  void ponder(int expected, Clocks clocks) throws PlayerFault;

  /** Returns what may explain the fault by which it has just lost, if it knows of anything. */
  default @Nullable FaultEvidence evidence() {
    return null;
  }

  /** Hears the result, once it is on its way to the journal, and gets fit for another game. */
  default void gameOver(Outcome outcome, Side played) {}
}

package kisen.tournament;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import kisen.game.Player;

/** Gives each slot its players, so that a tournament need not know of processes. */
public interface PlayerFactory {
  /**
   * Returns a slot's players by the engine's index. It is called on the slot's thread.
   *
   * @param warn hears of misbehaviour that costs no game
   */
  IntFunction<Player> forSlot(int slot, Consumer<String> warn);

  /** Returns how long kisen has been frozen so far, which is no player's fault. */
  default long frozenNanos() {
    return 0;
  }
}

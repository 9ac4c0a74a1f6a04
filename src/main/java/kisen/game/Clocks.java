package kisen.game;

import kisen.shogi.Side;

/** The two clocks of a game. */
public record Clocks(GameClock sente, GameClock gote) {
  /** Returns the clocks as they stand before the first move. */
  public static Clocks of(Player sente, Player gote) {
    return new Clocks(
        new GameClock(sente.timeControl(), sente.margin()),
        new GameClock(gote.timeControl(), gote.margin()));
  }

  public GameClock get(Side side) {
    return side == Side.SENTE ? sente : gote;
  }
}

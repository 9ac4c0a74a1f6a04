package kisen.game;

import kisen.shogi.Side;

/**
 * A game's place in its run.
 *
 * @param number the game's number, from 1; games 2k − 1 and 2k are a pair unless openings are
 *     played once
 * @param round the round, from 1; all games of a round share an opening
 * @param sente the index of the engine that plays sente, in the order that engines were listed
 */
public record Pairing(long number, long round, int sente, int gote) {
  public int engine(Side side) {
    return side == Side.SENTE ? sente : gote;
  }

  /** Returns the index of the earlier-listed engine. */
  public int first() {
    return Math.min(sente, gote);
  }

  public int second() {
    return Math.max(sente, gote);
  }

  public Side sideOfFirst() {
    return sente < gote ? Side.SENTE : Side.GOTE;
  }
}

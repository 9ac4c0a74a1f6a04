package kisen.game;

import java.util.Map;
import kisen.shogi.Side;

/**
 * A game's place in its run.
 *
 * @param number the game's number, from 1; games 2k − 1 and 2k are a pair unless openings are
 *     played once
 * @param round the round, from 1; all games of a round share an opening
 * @param sente the index of the engine that plays sente, in the order that engines were listed
 * @param senteOptions the values that sente's options get for this game, as a tuner chooses them.
 *     They stay until another game changes them.
 */
public record Pairing(
    long number,
    long round,
    int sente,
    int gote,
    Map<String, String> senteOptions,
    Map<String, String> goteOptions) {

  public Pairing(long number, long round, int sente, int gote) {
    this(number, round, sente, gote, Map.of(), Map.of());
  }

  /** Returns the number of the other game of a pair. */
  public static long partnerOf(long number) {
    return number % 2 == 1 ? number + 1 : number - 1;
  }

  /** Returns the other game of the pair, with the colours swapped or not. */
  public Pairing partner(boolean swap) {
    return swap
        ? new Pairing(
            partnerOf(number),
            round,
            /* sente= */ gote,
            /* gote= */ sente,
            /* senteOptions= */ goteOptions,
            /* goteOptions= */ senteOptions)
        : new Pairing(partnerOf(number), round, sente, gote, senteOptions, goteOptions);
  }

  public Map<String, String> options(Side side) {
    return side == Side.SENTE ? senteOptions : goteOptions;
  }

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

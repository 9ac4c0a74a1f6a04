package kisen.tournament;

import java.util.List;
import kisen.game.GameRecord;
import kisen.game.HashCounter;

/** Finds the results that repeat earlier ones, and sees when more games bring no more evidence. */
public final class Repeats {
  /** Engines that are not quite deterministic get a few different pairs out of an opening. */
  private static final int REMEMBERED_PER_OPENING = 8;

  /** With a tiny book, an engine that varies its play gets many more. */
  private static final int REMEMBERED_AT_LEAST = 1_000_000;

  /** The effective count is growing if it gains 5 % before the number of results doubles. */
  private static final double GROWTH = 1.05;

  /** Fewer results than this may repeat by chance. */
  private static final int LEAST_PATIENCE = 20;

  private final HashCounter seen;
  private final HashCounter seenGames;
  private final boolean discounts;
  private final long patience;
  private Tally all = Tally.EMPTY;
  private long count;
  private long twinGames;
  private long sizeAtLastGrowth;
  private double effectiveAtLastGrowth;

  /** {@code perPass} is the number of results in one pass over the book. */
  public Repeats(long perPass, boolean discounts) {
    this.discounts = discounts;
    long remembered = Math.max(REMEMBERED_AT_LEAST, REMEMBERED_PER_OPENING * perPass);
    seen = new HashCounter(remembered);
    seenGames = new HashCounter(2 * remembered);
    patience = Math.max(LEAST_PATIENCE, perPass);
  }

  /** Returns the result's tally, with the number of earlier ones that it repeats. */
  public Tally add(PairResult result) {
    Tally tally = discounts ? result.tally().withTwins(countTwins(result)) : result.tally();
    count += tally.twins() > 0 ? 1 : 0;
    all = all.plus(tally);
    if (effectiveSizeByGames() >= GROWTH * effectiveAtLastGrowth) {
      effectiveAtLastGrowth = effectiveSizeByGames();
      sizeAtLastGrowth = all.size();
    }
    return tally;
  }

  private int countTwins(PairResult result) {
    List<Long> hashes = result.hashes();
    long players =
        GameRecord.mix(GameRecord.mix(0, result.pairing().sente()), result.pairing().gote());
    long both = players;
    for (int i = 0; i < hashes.size(); i++) {
      both = GameRecord.mix(both, hashes.get(i));
      // Games that a fault cut short are alike by chance.
      if (hashes.size() > 1 && !result.hasFault()) {
        twinGames += seenGames.add(GameRecord.mix(players + i, hashes.get(i)));
      }
    }
    return seen.add(both);
  }

  /** Returns how many pairs, or single games, repeat an earlier one. */
  public long count() {
    return count;
  }

  public long distinct() {
    return all.size() - count;
  }

  /** Returns how many distinct pairs, or single games, all of them are worth. */
  public double effectiveSize() {
    return all.effectiveSize();
  }

  /**
   * Returns the same with Σw² taken as the mean over the two games of a pair. That is less if one
   * game repeats while the other varies: such pairs all look new, yet share one game's luck.
   */
  public double effectiveSizeByGames() {
    double size = (double) all.size();
    return Math.min(effectiveSize(), size * size / Math.max(1, size + (double) twinGames));
  }

  /** Tells whether that has stopped growing, over a whole pass of the book at least. */
  public boolean hasStoppedGrowing() {
    return all.size() - sizeAtLastGrowth >= Math.max(patience, sizeAtLastGrowth);
  }
}

package kisen.tournament;

import com.fasterxml.jackson.annotation.JsonFormat;
import kisen.stats.Sample;

/**
 * One engine's results against one opponent or several, over the complete pairs that count.
 *
 * <p>The components from {@code ll} to {@code ww} count pairs by their two games: l for a loss, d a
 * draw and w a win. They stay 0 when openings are played once.
 *
 * @param twins the ways to choose two pairs, or single games, of which one repeats the other
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Tally(
    long wins,
    long losses,
    long draws,
    long ll,
    long ld,
    long wl,
    long dd,
    long wd,
    long ww,
    long twins) {

  public static final Tally EMPTY = new Tally(0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

  /** Returns the tally of one game, given as 0, 1 or 2 half points. */
  public static Tally ofGame(int halfPoints) {
    return new Tally(
        one(halfPoints == 2), one(halfPoints == 0), one(halfPoints == 1), 0, 0, 0, 0, 0, 0, 0);
  }

  static Tally ofPair(int first, int second) {
    int sum = first + second;
    Tally games = ofGame(first).plus(ofGame(second));
    return new Tally(
        games.wins,
        games.losses,
        games.draws,
        one(sum == 0),
        one(sum == 1),
        one(sum == 2 && first != 1),
        one(sum == 2 && first == 1),
        one(sum == 3),
        one(sum == 4),
        0);
  }

  Tally withTwins(long count) {
    return new Tally(wins, losses, draws, ll, ld, wl, dd, wd, ww, count);
  }

  /** Tells whether its games were played in pairs. */
  public boolean hasPairs() {
    return size() < games();
  }

  /** Returns the number of pairs, or of games if openings are played once. */
  public long size() {
    long pairs = ll + ld + wl + dd + wd + ww;
    return pairs > 0 ? pairs : games();
  }

  /**
   * Returns how many distinct pairs these are worth as evidence: n² / Σw², where w is how often
   * each distinct one occurred. This is Kish's effective sample size.
   */
  public double effectiveSize() {
    double size = (double) size();
    return twins == 0 ? size : size * size / (size + 2.0 * (double) twins);
  }

  public long games() {
    return wins + losses + draws;
  }

  public double points() {
    return wins + draws / 2.0;
  }

  /** Returns the share of the points, from 0 to 1, which is ½ for no games. */
  public double score() {
    return games() == 0 ? 0.5 : points() / (double) games();
  }

  public Tally plus(Tally other) {
    return new Tally(
        wins + other.wins,
        losses + other.losses,
        draws + other.draws,
        ll + other.ll,
        ld + other.ld,
        wl + other.wl,
        dd + other.dd,
        wd + other.wd,
        ww + other.ww,
        twins + other.twins);
  }

  /** Returns the same results as the opponent sees them. */
  public Tally reversed() {
    return new Tally(losses, wins, draws, ww, wd, wl, dd, ld, ll, twins);
  }

  /** Returns the results as statistics take them: by pairs, or game by game. */
  public Sample sample(boolean pentanomial) {
    Sample all =
        pentanomial ? Sample.ofPairs(ll, ld, wl + dd, wd, ww) : Sample.ofGames(losses, draws, wins);
    return twins == 0 ? all : all.weighted(effectiveSize() / (double) size());
  }

  private static long one(boolean condition) {
    return condition ? 1 : 0;
  }
}

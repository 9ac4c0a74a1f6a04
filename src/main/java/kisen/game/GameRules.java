package kisen.game;

import kisen.shogi.ImpasseRule;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a run chooses for its games. Plies are counted after the opening.
 *
 * @param maxPlies the game is drawn once so many plies are played
 */
public record GameRules(
    ImpasseRule impasse, int maxPlies, @Nullable DrawRule draw, @Nullable ResignRule resign) {

  public static final int NO_MOVE_LIMIT = Integer.MAX_VALUE;
  public static final GameRules DEFAULT = new GameRules(ImpasseRule.POINTS_27, 512, null, null);

  public boolean adjudicatesByScore() {
    return draw != null || resign != null;
  }

  /**
   * A draw from ply {@code fromPly} on, once the last {@code plies} scores are within ±score.
   *
   * @param withOpening true if {@code fromPly} counts the opening's plies too, and otherwise null
   */
  public record DrawRule(int fromPly, int plies, int score, @Nullable Boolean withOpening) {
    public DrawRule(int fromPly, int plies, int score) {
      this(fromPly, plies, score, null);
    }
  }

  /**
   * A loss once a player's last {@code count} scores are at most −score. If {@code twoSided}, the
   * last {@code count} plies of both sides must agree on the loser.
   */
  public record ResignRule(int count, int score, boolean twoSided) {}
}

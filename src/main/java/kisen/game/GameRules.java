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

  /** A draw from ply {@code fromPly} on, once the last {@code plies} scores are within ±score. */
  public record DrawRule(int fromPly, int plies, int score) {}

  /**
   * A loss once a player's last {@code count} scores are at most −score. If {@code twoSided}, the
   * last {@code count} plies of both sides must agree on the loser.
   */
  public record ResignRule(int count, int score, boolean twoSided) {}
}

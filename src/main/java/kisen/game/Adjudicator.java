package kisen.game;

import kisen.game.GameRules.DrawRule;
import kisen.game.GameRules.ResignRule;
import kisen.shogi.Ending;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/** Ends a game early by its length or by the players' scores. It belongs to the game's thread. */
final class Adjudicator {
  private final GameRules rules;
  private final int openingPlies;
  private int plies;
  private int levelInARow;

  /** By side: its own latest scores that say it is lost, and both sides' latest that say so. */
  private final int[] concededInARow = new int[2];

  private final int[] agreedLostInARow = new int[2];

  /** {@code openingPlies} is how many the game had before the players took over. */
  Adjudicator(GameRules rules, int openingPlies) {
    this.rules = rules;
    this.openingPlies = openingPlies;
  }

  /** Notes a move that did not end the game, and returns the verdict if one is now due. */
  @Nullable Outcome afterMove(Side mover, @Nullable Score score) {
    if (++plies >= rules.maxPlies()) {
      return Outcome.draw(Ending.MOVE_LIMIT);
    }
    ResignRule resign = rules.resign();
    Side loser = resign == null ? null : loser(resign, mover, score);
    if (loser != null) {
      return Outcome.loss(loser, Ending.ADJUDICATED_WIN);
    }
    DrawRule draw = rules.draw();
    return draw != null && isDrawn(draw, score) ? Outcome.draw(Ending.ADJUDICATED_DRAW) : null;
  }

  private @Nullable Side loser(ResignRule rule, Side mover, @Nullable Score score) {
    boolean losing = score != null && score.isAtMost(-rule.score());
    boolean winning = score != null && score.isAtLeast(rule.score());
    int us = mover.ordinal();
    int them = mover.opponent().ordinal();
    concededInARow[us] = losing ? concededInARow[us] + 1 : 0;
    agreedLostInARow[us] = losing ? agreedLostInARow[us] + 1 : 0;
    agreedLostInARow[them] = winning ? agreedLostInARow[them] + 1 : 0;
    if (!rule.twoSided()) {
      return concededInARow[us] >= rule.count() ? mover : null;
    }
    // One ply is only one side's opinion, so it takes at least two for both to agree.
    int needed = Math.max(2, rule.count());
    if (agreedLostInARow[us] >= needed) {
      return mover;
    }
    return agreedLostInARow[them] >= needed ? mover.opponent() : null;
  }

  private boolean isDrawn(DrawRule rule, @Nullable Score score) {
    boolean level = score != null && score.isAtLeast(-rule.score()) && score.isAtMost(rule.score());
    levelInARow = level ? levelInARow + 1 : 0;
    int played = Boolean.TRUE.equals(rule.withOpening()) ? openingPlies + plies : plies;
    return played >= rule.fromPly() && levelInARow >= rule.plies();
  }
}

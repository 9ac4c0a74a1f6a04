package kisen.game;

/**
 * A player's answer on its turn, not yet checked.
 *
 * @param move for {@link Kind#MOVE}, the move, or {@link kisen.shogi.Move#NONE} if it was none
 * @param text what the player sent in place of a move that could not be read; otherwise empty
 * @param expected the answer that it would like to ponder on, or {@link kisen.shogi.Move#NONE}
 */
public record Reply(
    Kind kind, int move, String text, int expected, long spentNanos, SearchInfo info) {

  /** What a player can do on its turn. */
  public enum Kind {
    MOVE,
    RESIGNATION,
    DECLARATION
  }
}

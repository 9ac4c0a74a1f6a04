package kisen.shogi;

import org.jspecify.annotations.Nullable;

/** How a game ended, and who won it unless it was drawn. */
public record Outcome(Ending ending, @Nullable Side winner) {
  public Outcome {
    if (ending.isDraw() != (winner == null)) {
      throw new IllegalArgumentException(ending + " cannot have the winner " + winner);
    }
  }

  public static Outcome win(Side winner, Ending ending) {
    return new Outcome(ending, winner);
  }

  public static Outcome loss(Side loser, Ending ending) {
    return new Outcome(ending, loser.opponent());
  }

  public static Outcome draw(Ending ending) {
    return new Outcome(ending, null);
  }

  public @Nullable Side loser() {
    return winner == null ? null : winner.opponent();
  }

  /** Returns 2 for a side that won, 1 for a draw and 0 for a side that lost. */
  public int halfPoints(Side side) {
    return winner == null ? 1 : winner == side ? 2 : 0;
  }

  /** Returns {@code 1-0} if sente won, {@code 0-1} if gote won, or {@code 1/2-1/2}. */
  public String result() {
    return winner == null ? "1/2-1/2" : winner == Side.SENTE ? "1-0" : "0-1";
  }

  /** Returns the ending in words. OpenBench workers match parts of them, so they are fixed. */
  public String reason() {
    String won = winner == null ? "" : winner.title();
    String lost = winner == null ? "" : winner.opponent().title();
    return switch (ending) {
      case MATE -> won + " mates";
      case NO_LEGAL_MOVE -> lost + " has no legal move";
      case RESIGNATION -> lost + " resigns";
      case DECLARATION -> won + " wins by impasse";
      case TRY -> won + " wins by try";
      case REPETITION -> "Draw by 4-fold repetition";
      case DRAWN_DECLARATION -> "Draw by impasse";
      case ADJUDICATED_WIN -> won + " wins by adjudication";
      case ADJUDICATED_DRAW -> "Draw by adjudication";
      case MOVE_LIMIT -> "Draw by adjudication: Reached move limit";
      case ILLEGAL_MOVE -> lost + " makes an illegal move";
      case PERPETUAL_CHECK -> lost + " makes an illegal perpetual check";
      case FALSE_DECLARATION -> lost + " makes an illegal declaration";
      case TIME_FORFEIT -> lost + " loses on time";
      case DISCONNECT -> lost + " disconnects";
      case STALL -> lost + "'s connection stalls";
    };
  }
}

package kisen.game;

/**
 * One legal move that an engine played.
 *
 * @param move as {@link kisen.shogi.Move} encodes it
 * @param spentMicros the time from {@code go} to {@code bestmove}, as kisen measured it
 * @param leftMillis the mover's main time after the move, or 0 if it has none
 */
public record Ply(int move, long spentMicros, long leftMillis, SearchInfo info) {
  /** Returns it with only what training data needs. */
  public Ply withScoresOnly() {
    return new Ply(move, 0, 0, SearchInfo.of(info.score(), info.alternatives()));
  }
}

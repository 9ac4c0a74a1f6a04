package kisen.training;

import java.util.List;
import kisen.shogi.Position;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/** A record as it was read: one position with its move, or a game. */
record TrainingRecord(Position start, List<Step> steps, @Nullable Side winner) {
  /**
   * A move, which in a single position may be {@link kisen.shogi.Move#NONE}.
   *
   * @param score of the position before it, from the mover's view
   * @param isLabelled whether trainers learn from that position
   */
  record Step(int move, int score, boolean isLabelled) {}
}

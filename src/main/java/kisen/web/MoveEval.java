package kisen.web;

import com.fasterxml.jackson.annotation.JsonFormat;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/**
 * The search behind a move, with null for what the engine left out. Its JSON is an array.
 *
 * @param score centipawns from sente's view, or for a mate 1 if sente gives it and −1 if gote does
 * @param mate the plies to that mate, 0 if not given, or null if the score is in centipawns
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
record MoveEval(
    @Nullable Long score,
    @Nullable Integer mate,
    @Nullable Long depth,
    @Nullable Long nodes,
    long millis) {
  static MoveEval of(Ply ply, Side mover) {
    SearchInfo info = ply.info();
    Score score = info.score();
    return new MoveEval(
        score == null ? null : (mover == Side.SENTE ? 1 : -1) * forMover(score),
        score == null || score.unit() == Score.Unit.CENTIPAWNS ? null : score.value(),
        known(info.depth()),
        known(info.nodes()),
        (ply.spentMicros() + 500) / 1000);
  }

  private static long forMover(Score score) {
    return switch (score.unit()) {
      case CENTIPAWNS -> score.value();
      case MATING -> 1;
      case MATED -> -1;
    };
  }

  private static @Nullable Long known(long number) {
    return number == SearchInfo.UNKNOWN ? null : number;
  }
}

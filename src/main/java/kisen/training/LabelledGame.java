package kisen.training;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import kisen.game.GameRecord;
import kisen.game.Score;
import kisen.shogi.Position;

/**
 * A game, and which of its positions go into training data.
 *
 * @param chosen the indices of the plies that were played from those positions
 * @param scale what centipawns are multiplied by
 */
public record LabelledGame(GameRecord game, BitSet chosen, double scale) {
  private static final int MATE = 32_000;

  /** The plies from one index up to another. */
  record Stretch(int from, int to) {}

  int move(int ply) {
    return game.plies().get(ply).move();
  }

  /** Returns the mover's score before any scale. A ply that is not chosen may have none, as 0. */
  Score score(int ply) {
    return Objects.requireNonNullElse(game.plies().get(ply).info().score(), Score.centipawns(0));
  }

  /** Returns that score as files hold it. */
  int label(int ply) {
    Score score = score(ply);
    if (score.unit() == Score.Unit.CENTIPAWNS) {
      int size = (int) Math.min(MATE, Math.round(Math.abs(score.value()) * scale));
      score = Score.centipawns(Integer.signum(score.value()) * size);
    }
    return number(score);
  }

  static int number(Score score) {
    return score.onScale(MATE);
  }

  /** Returns a new position, from which that ply was played. */
  Position before(int ply) {
    Position position = game.opening().position();
    for (int i = 0; i < ply; i++) {
      position.make(move(i));
    }
    return position;
  }

  /** Returns the stretches in which every ply is chosen. */
  List<Stretch> stretches() {
    var stretches = new ArrayList<Stretch>();
    for (int from = chosen.nextSetBit(0); from >= 0; ) {
      int to = chosen.nextClearBit(from);
      stretches.add(new Stretch(from, to));
      from = chosen.nextSetBit(to);
    }
    return stretches;
  }
}

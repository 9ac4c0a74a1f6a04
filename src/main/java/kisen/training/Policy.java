package kisen.training;

import java.util.LinkedHashMap;
import java.util.Map;
import kisen.game.SearchInfo.Alternative;
import kisen.shogi.Position;

/** Turns MultiPV scores into visit counts by a softmax, with the figures of YaneuraOu's scripts. */
final class Policy {
  private static final double TEMPERATURE_CP = 100;
  private static final int VISITS = 0xFFFF;

  private Policy() {}

  /** Returns the visits by move. The move that was played comes first, and no other has more. */
  static Map<Integer, Integer> visits(LabelledGame game, int ply, Position position) {
    int best = LabelledGame.number(game.score(ply));
    var weights = new LinkedHashMap<Integer, Double>();
    weights.put(game.move(ply), 1.0);
    for (Alternative other : game.game().plies().get(ply).info().alternatives()) {
      if (position.isLegal(other.move())) {
        int loss = Math.max(0, best - LabelledGame.number(other.score()));
        // A resume compares bytes, so the result must be the same on every machine.
        weights.putIfAbsent(other.move(), StrictMath.exp(-loss / TEMPERATURE_CP));
      }
    }
    double total = 0;
    for (double weight : weights.values()) {
      total += weight;
    }
    double share = (VISITS - weights.size()) / total;
    var visits = new LinkedHashMap<Integer, Integer>();
    weights.forEach((move, weight) -> visits.put(move, 1 + (int) (weight * share)));
    return visits;
  }
}

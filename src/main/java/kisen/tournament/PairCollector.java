package kisen.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kisen.game.GameRecord;

/**
 * Joins games into pairs, and gives those out in the order of the schedule. Taken as they finish,
 * quick results would count first, and an engine that is slow to lose would look the stronger.
 */
final class PairCollector {
  private final boolean playsPairs;
  private boolean inScheduleOrder;

  /** By the pair's number, from 1. */
  private final Map<Long, PairResult> halves = new HashMap<>();

  private final Map<Long, PairResult> early = new HashMap<>();
  private long next = 1;

  PairCollector(boolean playsPairs, boolean inScheduleOrder) {
    this.playsPairs = playsPairs;
    this.inScheduleOrder = inScheduleOrder;
  }

  void leaveScheduleOrder() {
    inScheduleOrder = false;
  }

  /** Takes a game, and returns the results whose turn has come with it. */
  List<PairResult> add(GameRecord game) {
    PairResult result = PairResult.of(game);
    long number = game.pairing().number();
    if (playsPairs) {
      number = (number + 1) / 2;
      PairResult other = halves.remove(number);
      if (other == null) {
        halves.put(number, result);
        return List.of();
      }
      result = result.with(other);
    }
    early.put(inScheduleOrder ? number : next, result);
    var due = new ArrayList<PairResult>();
    for (; early.containsKey(next); next++) {
      due.add(early.remove(next));
    }
    return due;
  }
}

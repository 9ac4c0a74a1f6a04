package kisen.report;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.SearchInfo;
import kisen.shogi.Side;

/** How much longer each engine's moves took than it said that they did. */
final class Latencies {
  private final List<String> names;
  private final List<LongSummaryStatistics> micros = new ArrayList<>();

  Latencies(List<String> names) {
    this.names = names;
    while (micros.size() < names.size()) {
      micros.add(new LongSummaryStatistics());
    }
  }

  void add(GameRecord game) {
    Side side = game.opening().sideToMove();
    for (Ply ply : game.plies()) {
      long reported = ply.info().millis();
      if (reported != SearchInfo.UNKNOWN) {
        micros.get(game.pairing().engine(side)).accept(ply.spentMicros() - 1000 * reported);
      }
      side = side.opponent();
    }
  }

  List<String> lines() {
    var lines = new ArrayList<String>();
    for (int engine = 0; engine < names.size(); engine++) {
      lines.add("Latency of " + names.get(engine) + ": " + describe(micros.get(engine)));
    }
    return lines;
  }

  private static String describe(LongSummaryStatistics micros) {
    if (micros.getCount() == 0) {
      return "unknown, as it has reported no time";
    }
    return ("mean " + Figures.fixed(micros.getAverage() / 1000, 2) + " ms")
        + (", max " + Figures.fixed((double) micros.getMax() / 1000, 2) + " ms")
        + (", moves " + micros.getCount());
  }
}

package kisen.usi;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.game.SearchInfo.Alternative;
import kisen.shogi.Move;
import org.jspecify.annotations.Nullable;

/**
 * Sums up the {@code info} lines of a search: the last exact score of the best line with its depth,
 * a bound only if there is no such score, and the latest of each counter.
 *
 * <p>Lines are only noted as they are found. Most engines put every value on every line, so usually
 * just the last is parsed.
 */
final class InfoCollector {
  /** No position has more moves. */
  private static final int MAX_RANK = 593;

  private final InfoLine line;
  private final long[] numbers;
  private @Nullable Score score;
  private boolean isExact;
  private String pv = "";

  /** The start and end of each line that is noted but not yet read. */
  private int[] noted = new int[64];

  private int notedCount;

  /** By rank, the last exact word on each line but the best, if the run keeps those. */
  private final @Nullable SortedMap<Long, Alternative> alternatives;

  InfoCollector(EngineHost.Keep keep) {
    line = new InfoLine(keep.pv());
    alternatives = keep.alternatives() ? new TreeMap<>() : null;
    numbers = new long[line.numbers.length];
    reset();
  }

  void reset() {
    Arrays.fill(numbers, SearchInfo.UNKNOWN);
    score = null;
    isExact = false;
    pv = "";
    notedCount = 0;
    if (alternatives != null) {
      alternatives.clear();
    }
  }

  void note(int from, int to) {
    if (notedCount == noted.length) {
      noted = Arrays.copyOf(noted, 2 * notedCount);
    }
    noted[notedCount++] = from;
    noted[notedCount++] = to;
  }

  /** Reads the noted lines, which must be done before the buffer that they lie in moves them. */
  void readNoted(byte[] buffer) {
    if (notedCount == 0) {
      return;
    }
    line.read(buffer, noted[notedCount - 2], noted[notedCount - 1]);
    if (notedCount == 2 || (line.isComplete() && alternatives == null)) {
      takeLine();
    } else {
      for (int i = 0; i < notedCount; i += 2) {
        line.read(buffer, noted[i], noted[i + 1]);
        takeLine();
      }
    }
    notedCount = 0;
  }

  private void takeLine() {
    if (alternatives != null
        && line.firstMove != Move.NONE
        && line.rank <= MAX_RANK
        && line.score != null
        && !line.isBound) {
      alternatives.put(line.rank, new Alternative(line.firstMove, line.score));
    }
    boolean takesScore = line.score != null && line.isBestLine && !(line.isBound && isExact);
    if (takesScore) {
      score = line.score;
      isExact = !line.isBound;
    }
    boolean takesDepth = takesScore || (score == null && line.isBestLine);
    if (takesScore || (line.score == null && line.isBestLine && !line.pv.isEmpty())) {
      pv = line.pv;
    }
    for (int key = takesDepth ? InfoLine.DEPTH : InfoLine.NODES; key < numbers.length; key++) {
      if (line.numbers[key] != SearchInfo.UNKNOWN) {
        numbers[key] = line.numbers[key];
      }
    }
  }

  SearchInfo toSearchInfo(List<String> keptLines) {
    return new SearchInfo(
        score,
        numbers[InfoLine.DEPTH],
        numbers[InfoLine.SELDEPTH],
        numbers[InfoLine.NODES],
        numbers[InfoLine.NPS],
        numbers[InfoLine.HASHFULL],
        numbers[InfoLine.TIME],
        pv,
        keptLines,
        alternatives == null ? List.of() : List.copyOf(alternatives.values()));
  }
}

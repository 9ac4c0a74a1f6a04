package kisen.training;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import kisen.shogi.Move;
import kisen.shogi.Side;
import kisen.training.DataSummary.Example;
import kisen.training.DataSummary.PlyRange;
import kisen.training.DataSummary.ResultCounts;
import kisen.training.LabelReader.Label;
import kisen.training.TrainingRecord.Step;
import org.jspecify.annotations.Nullable;

/** Sums up files of training data, in memory that does not depend on them. Not thread-safe. */
public final class DataSurvey {
  private static final int PLIES_PER_RANGE = 20;
  private static final int PLY_RANGES = 16;

  /** This takes 64 MB, and is exact for 6 million positions. */
  private final DistinctCounter distinct = new DistinctCounter(23);

  private final ScoreTable scores = new ScoreTable();
  private final long[] plies = new long[PLY_RANGES];
  private final long[] byResultCode = new long[3];
  private final List<Example> shown = new ArrayList<>();
  private final int toShow;
  private long positions;
  private long games;
  private boolean knowsGames = true;

  /** Keeps the first so many positions, to be shown. */
  public DataSurvey(int toShow) {
    this.toShow = toShow;
  }

  /**
   * Adds a file's records.
   *
   * @throws TrainingReader.BadRecordException once those before the bad one are added
   */
  public void read(TrainingFormat format, InputStream in) throws IOException {
    knowsGames &= format.storesGames();
    var reader = new LabelReader(format, toShow - shown.size());
    try {
      reader.read(in, label -> add(format, label));
    } finally {
      games += reader.games();
    }
  }

  private void add(TrainingFormat format, Label label) {
    Side winner = label.winner();
    Step step = label.step();
    int result = winner == null ? 0 : winner == label.mover() ? 1 : -1;
    positions++;
    byResultCode[Codec.resultCode(winner)]++;
    scores.add(step.score(), result + 1);
    distinct.add(label.hash());
    if (format.hasMoveNumbers()) {
      plies[Math.min(Math.max(0, label.moveNumber() - 1) / PLIES_PER_RANGE, PLY_RANGES - 1)]++;
    }
    if (label.sfen() != null) {
      String move = step.move() == Move.NONE ? null : Move.toUsi(step.move());
      shown.add(new Example(label.sfen(), move, step.score(), result));
    }
  }

  /** Returns the figures so far, with the words for any record that ended the reading. */
  public DataSummary summary(@Nullable String error) {
    return new DataSummary(
        positions,
        knowsGames ? games : null,
        new ResultCounts(byResultCode[1], byResultCode[0], byResultCode[2]),
        Math.max(0, positions - distinct.count()),
        distinct.isExact(),
        scores.histogram(),
        plyRanges(),
        scores.agreement(),
        scores.scale(),
        List.copyOf(shown),
        error);
  }

  private List<PlyRange> plyRanges() {
    var ranges = new ArrayList<PlyRange>();
    for (int i = PLY_RANGES - 1; i >= 0; i--) {
      Integer to = i == PLY_RANGES - 1 ? null : (i + 1) * PLIES_PER_RANGE - 1;
      if (plies[i] > 0 || !ranges.isEmpty()) {
        ranges.add(0, new PlyRange(i * PLIES_PER_RANGE, to, plies[i]));
      }
    }
    return ranges;
  }
}

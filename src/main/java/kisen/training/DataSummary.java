package kisen.training;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What some training data holds. It is what {@code kisen data --json} prints, and docs/data.md
 * gives the meaning of each key.
 */
public record DataSummary(
    long positions,
    @Nullable Long games,
    ResultCounts results,
    long duplicates,
    boolean duplicatesExact,
    List<ScoreRange> scores,
    List<PlyRange> plies,
    @Nullable Double agreement,
    @Nullable Double scale,
    List<Example> shown,
    @Nullable String error) {

  /** Positions, by how their games ended. */
  public record ResultCounts(long senteWins, long draws, long goteWins) {}

  /** Both ends are included. {@code result} is the mover's mean, from 0 to 1. */
  public record ScoreRange(int from, int to, long positions, @Nullable Double result) {}

  /** Both ends are included, and the last range has no upper one. */
  public record PlyRange(int from, @Nullable Integer to, long positions) {}

  /** One position. Its score and its result of 1, 0 or −1 are the mover's. */
  public record Example(String sfen, @Nullable String move, int score, int result) {}
}

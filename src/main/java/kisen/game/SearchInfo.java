package kisen.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an engine said about the search behind one move. A number that it left out is {@link
 * #UNKNOWN}.
 *
 * @param millis the time that the engine says it took
 * @param pv the best line as the engine wrote it, unchecked; empty unless the run keeps it
 * @param lines the output lines that the run asked to keep
 * @param alternatives the other lines of a MultiPV search; empty unless the run keeps them
 */
public record SearchInfo(
    @Nullable Score score,
    long depth,
    long seldepth,
    long nodes,
    long nps,
    long hashfull,
    long millis,
    String pv,
    List<String> lines,
    List<Alternative> alternatives) {

  public static final long UNKNOWN = -1;

  /** The report of an engine that said nothing. */
  public static final SearchInfo NONE = of(null, List.of());

  /** The first move of a line, which may be illegal, and its exact score. */
  public record Alternative(int move, Score score) {}

  public SearchInfo(
      @Nullable Score score,
      long depth,
      long seldepth,
      long nodes,
      long nps,
      long hashfull,
      long millis,
      String pv,
      List<String> lines) {
    this(score, depth, seldepth, nodes, nps, hashfull, millis, pv, lines, List.of());
  }

  /** Returns a report of nothing but scores. */
  public static SearchInfo of(@Nullable Score score, List<Alternative> alternatives) {
    return new SearchInfo(
        score, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, "", List.of(), alternatives);
  }

  /** Returns the score unless it is only a bound, which may neither end a game nor teach one. */
  public @Nullable Score exactScore() {
    return score == null || score.isBound() ? null : score;
  }
}

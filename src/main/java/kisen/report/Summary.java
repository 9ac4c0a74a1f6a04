package kisen.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import kisen.shogi.Ending;
import kisen.stats.Estimate;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import kisen.tournament.Run;
import kisen.tournament.Standings;
import kisen.tournament.Tally;
import org.jspecify.annotations.Nullable;

/**
 * All that the last report says of a run, as one value that any thread may read. Its components are
 * the keys of {@code kisen report --json}, so their names must not change.
 *
 * @param engines the names, in the order listed
 * @param conditions such as {@code 10+0.1, 1t, 64MB, book.epd}
 * @param complete whether the verdict is in, or all games are played
 * @param llr null unless there is an SPRT, as is {@code sprt}
 * @param estimate the first engine's strength against all the others
 * @param results the first engine's results against all the others, in the games that count
 * @param finishedGames all games, with repeats and the halves of unfinished pairs
 * @param repeats the pairs, or single games, that were left out as repeats
 * @param sente sente's results in all games
 * @param endings the games by the kind of their ending, without the kinds that did not occur
 * @param faults for each engine's name, the games that it lost by each kind of fault
 * @param ranking the strongest first
 * @param crossTable each engine's results against each other, both in the order of the ranking
 * @param seconds the time spent playing
 */
public record Summary(
    List<String> engines,
    String conditions,
    boolean complete,
    @Nullable Verdict verdict,
    @Nullable Double llr,
    @Nullable Bounds sprt,
    @JsonUnwrapped Estimate estimate,
    @JsonUnwrapped Results results,
    long finishedGames,
    long repeats,
    Results sente,
    Map<String, Long> endings,
    Map<String, Map<String, Long>> faults,
    List<Rank> ranking,
    List<List<Results>> crossTable,
    double seconds) {

  /** Sums up the standings as they are now. Call it on the thread that owns them. */
  public static Summary of(Run run, Standings standings) {
    return of(run, standings, Rank.all(run, standings));
  }

  static Summary of(Run run, Standings standings, List<Rank> ranking) {
    boolean pentanomial = run.config().pentanomial();
    Sprt sprt = run.config().sprt();
    Tally first = standings.overall(0);
    return new Summary(
        run.names(),
        Conditions.of(run.config()),
        standings.isComplete(),
        standings.verdict(),
        sprt == null ? null : standings.llr(),
        sprt == null ? null : Bounds.of(sprt),
        Estimate.of(first.sample(pentanomial)),
        Results.of(first, pentanomial),
        standings.games(),
        standings.repeats(),
        Results.of(standings.sente(), false),
        byKind(standings::endings),
        faults(run, standings),
        ranking,
        crossTable(ranking, standings, pentanomial),
        (double) standings.timeTaken().toMillis() / 1000);
  }

  private static Map<String, Map<String, Long>> faults(Run run, Standings standings) {
    var faults = new LinkedHashMap<String, Map<String, Long>>();
    for (int i = 0; i < run.names().size(); i++) {
      int engine = i;
      faults.put(run.names().get(engine), byKind(ending -> standings.faults(engine, ending)));
    }
    return faults;
  }

  private static List<List<Results>> crossTable(
      List<Rank> ranking, Standings standings, boolean pentanomial) {
    var table = new ArrayList<List<Results>>();
    for (Rank rank : ranking) {
      var row = new ArrayList<Results>();
      for (Rank opponent : ranking) {
        row.add(Results.of(standings.between(rank.engine(), opponent.engine()), pentanomial));
      }
      table.add(row);
    }
    return table;
  }

  private static Map<String, Long> byKind(ToLongFunction<Ending> count) {
    var counts = new LinkedHashMap<String, Long>();
    for (Ending ending : Ending.values()) {
      if (count.applyAsLong(ending) > 0) {
        counts.put(kind(ending), count.applyAsLong(ending));
      }
    }
    return counts;
  }

  /** Names a kind of ending without the words that tools count in {@code Finished game} lines. */
  public static String kind(Ending ending) {
    return switch (ending) {
      case MATE -> "mate";
      case NO_LEGAL_MOVE -> "no move left";
      case RESIGNATION -> "resignation";
      case DECLARATION -> "declaration";
      case TRY -> "try";
      case REPETITION -> "repetition";
      case DRAWN_DECLARATION -> "drawn declaration";
      case ADJUDICATED_WIN -> "adjudicated win";
      case ADJUDICATED_DRAW -> "adjudicated draw";
      case MOVE_LIMIT -> "move limit";
      case ILLEGAL_MOVE -> "foul move";
      case PERPETUAL_CHECK -> "perpetual check";
      case FALSE_DECLARATION -> "false declaration";
      case TIME_FORFEIT -> "flag fall";
      case DISCONNECT -> "crash";
      case STALL -> "hang";
    };
  }
}

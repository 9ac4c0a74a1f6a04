package kisen.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import kisen.shogi.Ending;
import kisen.stats.Estimate;
import kisen.stats.Sample;
import kisen.stats.Verdict;
import kisen.tournament.CrossTable;
import kisen.tournament.GameCounts;
import kisen.tournament.SprtState;
import kisen.tournament.Standings;
import kisen.tournament.Tally;
import kisen.tournament.TournamentConfig;
import org.jspecify.annotations.Nullable;

/**
 * All that the last report says of a run, as one value that any thread may read. Its components are
 * the keys of {@code kisen report --json}, so their names must not change.
 *
 * @param engines the names, in the order listed
 * @param conditions such as {@code 10+0.1, 1t, 64MB, book.epd}
 * @param changedFiles the programs, networks or books of which the games mix several versions
 * @param complete whether the SPRT has ended, or all games are played
 * @param decidedByFaults whether the SPRT ended only owing to faults. An H1 is then no verdict,
 *     unless the test was to count them.
 * @param llr null unless there is an SPRT, as is {@code sprt}
 * @param estimate the first engine's strength against all the others
 * @param results the first engine's results against all the others, in the games that count
 * @param withoutFaults the same without the pairs that had a fault, or null if none had
 * @param finishedGames all games, with those that do not count yet or came after the verdict
 * @param repeats the pairs, or single games, that repeat an earlier one
 * @param effectiveCount how many distinct pairs, or single games, all that count are worth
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
    List<String> changedFiles,
    boolean complete,
    @Nullable Verdict verdict,
    boolean decidedByFaults,
    @Nullable Double llr,
    @Nullable SprtBounds sprt,
    @JsonUnwrapped Estimate estimate,
    @JsonUnwrapped Results results,
    @Nullable WithoutFaults withoutFaults,
    long finishedGames,
    long repeats,
    double effectiveCount,
    Results sente,
    Map<String, Long> endings,
    Map<String, Map<String, Long>> faults,
    List<RankingRow> ranking,
    List<List<Results>> crossTable,
    double seconds) {

  /** The first engine's strength in so many games. */
  public record WithoutFaults(long games, @JsonUnwrapped Estimate estimate) {
    static @Nullable WithoutFaults of(Standings standings) {
      CrossTable table = standings.withoutFaults();
      if (table == null) {
        return null;
      }
      Sample sample = table.overall(0).sample(standings.config().scoring().pentanomial());
      return new WithoutFaults(sample.games(), Estimate.of(sample));
    }
  }

  /** Sums up the standings as they are now. Call it on the thread that owns them. */
  public static Summary of(Standings standings) {
    return of(standings, RankingRow.all(standings));
  }

  static Summary of(Standings standings, List<RankingRow> ranking) {
    TournamentConfig config = standings.config();
    boolean pentanomial = config.scoring().pentanomial();
    SprtState sprt = standings.sprt();
    Tally first = standings.table().overall(0);
    return new Summary(
        config.names(),
        Conditions.of(config),
        standings.changedFiles(),
        standings.isComplete(),
        sprt == null ? null : sprt.verdict(),
        sprt != null && sprt.isDecidedByFaults(),
        sprt == null ? null : sprt.llr(),
        sprt == null ? null : SprtBounds.of(sprt.sprt()),
        Estimate.of(first.sample(pentanomial)),
        Results.of(first, pentanomial),
        WithoutFaults.of(standings),
        standings.games(),
        standings.repeats().count(),
        standings.repeats().effectiveSize(),
        Results.of(standings.counts().sente(), false),
        byKind(standings.counts()::endings),
        faults(config.names(), standings.counts()),
        ranking,
        crossTable(ranking, standings.table(), pentanomial),
        (double) standings.timeTaken().toMillis() / 1000);
  }

  private static Map<String, Map<String, Long>> faults(List<String> names, GameCounts counts) {
    var faults = new LinkedHashMap<String, Map<String, Long>>();
    for (int i = 0; i < names.size(); i++) {
      int engine = i;
      faults.put(names.get(engine), byKind(ending -> counts.faults(engine, ending)));
    }
    return faults;
  }

  private static List<List<Results>> crossTable(
      List<RankingRow> ranking, CrossTable results, boolean pentanomial) {
    var table = new ArrayList<List<Results>>();
    for (RankingRow rank : ranking) {
      var row = new ArrayList<Results>();
      for (RankingRow opponent : ranking) {
        row.add(Results.of(results.between(rank.engine(), opponent.engine()), pentanomial));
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

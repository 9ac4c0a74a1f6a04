package kisen.tournament;

import java.util.List;
import java.util.stream.IntStream;
import kisen.stats.RaceOdds;

/**
 * Where a race stands. It never changes.
 *
 * @param isOver whether the doubt about the leader has fallen to alpha
 * @param decidedByFaults the rivals that the leader is less than halfway to having beaten in the
 *     pairs with no fault, though they had faults. It is empty until the race is over.
 */
public record RaceState(RaceOdds odds, boolean isOver, List<Integer> decidedByFaults) {
  public static RaceState of(Standings standings, double margin, double alpha) {
    boolean pentanomial = standings.config().scoring().pentanomial();
    Repeats repeats = standings.repeats();
    double inflation =
        standings.countedGames() == 0
            ? 1
            : repeats.effectiveSize() / repeats.effectiveSizeByGames();
    var odds = new RaceOdds(standings.table().fit(pentanomial), margin, inflation);
    int leader = odds.leader();
    boolean isOver = odds.doubt(leader) <= alpha;
    CrossTable clean = standings.withoutFaults();
    if (!isOver || clean == null) {
      return new RaceState(odds, isOver, List.of());
    }
    var cleanOdds = new RaceOdds(clean.fit(pentanomial), margin, inflation);
    // In log-odds, as for an SPRT, the square root is halfway.
    return new RaceState(
        odds,
        true,
        IntStream.range(0, standings.config().engines().size())
            .filter(rival -> rival != leader && standings.hasFaulted(rival))
            .filter(rival -> cleanOdds.doubt(leader, rival) > Math.sqrt(alpha))
            .boxed()
            .toList());
  }
}

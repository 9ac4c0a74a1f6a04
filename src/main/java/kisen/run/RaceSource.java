package kisen.run;

import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import kisen.game.Pairing;
import kisen.report.GoalReport;
import kisen.report.RaceReport;
import kisen.tournament.PairResult;
import kisen.tournament.RaceState;
import kisen.tournament.Standings;

/**
 * Spends a race's pairs where they best tell who is the strongest.
 *
 * <p>Two engines meet for a stretch of pairs, which grows with the race, so that all slots need the
 * same engines for a while and seldom have to load another.
 */
final class RaceSource implements GameSource {
  /** A stretch, like the time between fits, is this share of the pairs so far. */
  private static final int STRETCH_DIVISOR = 150;

  private final Race race;
  private final Standings standings;

  private final int engines;

  /** By two engines, the last round that they have been given. Each two start at the book's top. */
  private final AtomicLongArray rounds;

  private volatile RaceState state;
  private RaceState freshState;
  private long pairsInFreshState;
  private long pairs;
  private long nextFit = 1;
  private long stretchEnd = 1;
  private List<Integer> meeting = List.of(0, 1);

  RaceSource(Race race, Standings standings) {
    this.race = race;
    this.standings = standings;
    engines = standings.config().engines().size();
    rounds = new AtomicLongArray(engines * engines);
    freshState = RaceState.of(standings, race.margin(), race.alpha());
    state = freshState;
  }

  /** Returns a fit to all pairs so far. One report asks for it many times. */
  private RaceState now() {
    if (pairsInFreshState != pairs) {
      pairsInFreshState = pairs;
      freshState = RaceState.of(standings, race.margin(), race.alpha());
    }
    return freshState;
  }

  /** A fit takes time with the cube of the engines, so a large field is fitted less often. */
  private long after(long pair, int least) {
    return pair + Math.max(Math.max(least, engines / 16), pair / STRETCH_DIVISOR);
  }

  @Override
  public Pairing choose(long number) {
    if ((number + 1) / 2 > stretchEnd) {
      while ((number + 1) / 2 > stretchEnd) {
        stretchEnd = after(stretchEnd, standings.config().likelySlots());
      }
      meeting = state.odds().mostTelling();
    }
    int first = meeting.get(0);
    int second = meeting.get(1);
    long round = rounds.incrementAndGet(first * engines + second);
    return standings.config().schedule().pairing(number).sente() == 0
        ? new Pairing(number, round, first, second)
        : new Pairing(number, round, second, first);
  }

  @Override
  public boolean learns() {
    return true;
  }

  @Override
  public void accept(PairResult result) {
    Pairing game = result.pairing();
    rounds.accumulateAndGet(game.first() * engines + game.second(), game.round(), Math::max);
    if (++pairs == nextFit) {
      nextFit = after(pairs, 1);
      state = now();
    }
  }

  @Override
  public boolean isDone() {
    return state.isOver();
  }

  @Override
  public GoalReport report() {
    return new RaceReport(
        standings, () -> state, this::now, race.margin(), race.alpha(), race.faultsMayDecide());
  }
}

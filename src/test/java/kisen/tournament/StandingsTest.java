package kisen.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import kisen.game.TimeControl;
import kisen.shogi.Ending;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import org.junit.jupiter.api.Test;

class StandingsTest {
  private static final String WINS_THEN_LOSSES = "ww".repeat(12) + "ll".repeat(12);

  private final Match match = new Match();

  @Test
  void countsPairsFromTheFirstEnginesView() {
    Standings standings = play("ww ww ww wd dw wl lw dd dl ll");

    assertThat(standings.between(0, 1)).isEqualTo(new Tally(10, 5, 5, 1, 1, 2, 1, 2, 3));
    assertThat(standings.between(1, 0)).isEqualTo(new Tally(5, 10, 5, 3, 2, 2, 1, 1, 1));
  }

  @Test
  void aPairCountsOnceBothGamesAreInWhateverTheOrder() {
    var standings = new Standings(match.run());
    standings.add(match.game(2, 'w'));
    standings.add(match.game(3, 'l'));
    assertThat(standings.between(0, 1)).isEqualTo(Tally.EMPTY);

    standings.add(match.game(1, 'w'));

    assertThat(standings.between(0, 1)).isEqualTo(new Tally(2, 0, 0, 0, 0, 0, 0, 0, 1));
    assertThat(standings.games()).isEqualTo(3);
    assertThat(standings.settledGames()).isEqualTo(2);
  }

  @Test
  void openingsPlayedOnceCountAtOnce() {
    match.gamesPerEncounter = 1;

    assertThat(play("w w d").between(0, 1)).isEqualTo(new Tally(2, 0, 1, 0, 0, 0, 0, 0, 0));
  }

  @Test
  void sumsAnEnginesEncounters() {
    match.names = List.of("a", "b", "c");

    assertThat(play("ww dd wl").overall(1)).isEqualTo(new Tally(1, 3, 0, 1, 0, 1, 0, 0, 0));
  }

  @Test
  void chargesAFaultToTheLoser() {
    var standings = new Standings(match.run());
    standings.add(match.game(2, Outcome.loss(Side.SENTE, Ending.STALL)));

    assertThat(standings.faults(1, Ending.STALL)).isEqualTo(1);
    assertThat(standings.faults(0, Ending.STALL)).isZero();
  }

  @Test
  void withNoClockRepeatedPairsAreLeftOutUntilAWholePassRepeats() {
    match.timeControl = new TimeControl.Nodes(100);
    match.bookSize = 3;

    assertThat(play("ww".repeat(5)).isOutOfEvidence()).isFalse();
    Standings standings = play("ww".repeat(6));
    assertThat(standings.between(0, 1).games()).isEqualTo(6);
    assertThat(standings.repeats()).isEqualTo(3);
    assertThat(standings.isOutOfEvidence()).isTrue();
  }

  @Test
  void withAClockRepeatedPairsCount() {
    match.bookSize = 3;

    assertThat(play("ww".repeat(6)).between(0, 1).games()).isEqualTo(12);
  }

  @Test
  void aRunKeepsItsFirstVerdictButAPoolTakesThatOfAllItsCounts() {
    match.sprt = new Sprt(-100, 100, 0.05, 0.05, Sprt.Model.NORMALIZED);
    Standings pool = Standings.pooled(match.run());
    match.games(WINS_THEN_LOSSES).forEach(pool::add);

    assertThat(play(WINS_THEN_LOSSES).verdict()).isEqualTo(Verdict.H1);
    assertThat(pool.verdict()).isNull();
  }

  @Test
  void aPoolNeverPairsGamesOfTwoRuns() {
    Standings pool = Standings.pooled(match.run());
    pool.add(match.game(1, 'w'));
    pool.nextRun(match.run());
    pool.add(match.game(2, 'w'));

    assertThat(pool.between(0, 1)).isEqualTo(Tally.EMPTY);
  }

  @Test
  void timeTakenCountsOverlapsOnceAndBreaksNotAtAll() {
    Standings standings = play("ww");
    match.clock = match.clock.minusSeconds(1);
    standings.add(match.game(3, 'w'));
    match.clock = match.clock.plusHours(8);
    standings.add(match.game(4, 'w'));

    assertThat(standings.timeTaken()).isEqualTo(Duration.ofSeconds(3));
  }

  private Standings play(String results) {
    var standings = new Standings(match.run());
    match.games(results).forEach(standings::add);
    return standings;
  }
}

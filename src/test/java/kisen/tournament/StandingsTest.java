package kisen.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import kisen.game.GameRecord;
import kisen.game.TimeControl;
import kisen.shogi.Ending;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import kisen.stats.Estimate;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandingsTest {
  private static final Sprt WIDE = new Sprt(-100, 100, 0.05, 0.05, Sprt.Model.NORMALIZED);

  private final Match match = new Match();

  @Test
  void countsPairsFromTheFirstEnginesView() {
    CrossTable table = play("ww ww ww wd dw wl lw dd dl ll").table();

    assertThat(table.between(0, 1)).isEqualTo(new Tally(10, 5, 5, 1, 1, 2, 1, 2, 3, 0));
    assertThat(table.between(1, 0)).isEqualTo(new Tally(5, 10, 5, 3, 2, 2, 1, 1, 1, 0));
  }

  @Test
  void aPairCountsOnceBothItsGamesAndAllEarlierPairsAreIn() {
    Standings standings = match.standings();
    List.of(2, 3, 4, 5).forEach(number -> standings.add(match.game(number, 'w')));
    assertThat(standings.table().between(0, 1)).isEqualTo(Tally.EMPTY);

    standings.add(match.game(1, 'l'));

    assertThat(standings.table().between(0, 1)).isEqualTo(new Tally(3, 1, 0, 0, 0, 1, 0, 0, 1, 0));
    assertThat(standings.games()).isEqualTo(5);
    assertThat(standings.countedGames()).isEqualTo(4);
  }

  @Test
  void theVerdictAndItsCountsDoNotDependOnWhichGamesEndFirst() {
    match.sprt = WIDE;
    List<GameRecord> games = match.games("wl ww ll" + "ww".repeat(12) + "ll".repeat(15));
    Standings inOrder = match.standings();
    games.forEach(inOrder::add);
    var random = new Random(1);

    for (int shuffles = 0; shuffles < 50; shuffles++) {
      Collections.shuffle(games, random);
      Standings shuffled = match.standings();
      games.forEach(shuffled::add);

      assertThat(shuffled.sprt()).isEqualTo(inOrder.sprt());
      assertThat(shuffled.table().between(0, 1)).isEqualTo(inOrder.table().between(0, 1));
    }
    assertThat(inOrder.sprt().verdict()).isEqualTo(Verdict.H1);
  }

  @Test
  void openingsPlayedOnceCountAtOnce() {
    match.gamesPerEncounter = 1;

    assertThat(play("w w d").table().between(0, 1))
        .isEqualTo(new Tally(2, 0, 1, 0, 0, 0, 0, 0, 0, 0));
  }

  @Test
  void sumsAnEnginesEncounters() {
    match.names = List.of("a", "b", "c");

    assertThat(play("ww dd wl").table().overall(1))
        .isEqualTo(new Tally(1, 3, 0, 1, 0, 1, 0, 0, 0, 0));
  }

  @Test
  void chargesAFaultToTheLoser() {
    Standings standings = match.standings();
    standings.add(match.game(2, Outcome.loss(Side.SENTE, Ending.STALL)));

    assertThat(standings.counts().faults(1, Ending.STALL)).isEqualTo(1);
    assertThat(standings.counts().faults(0, Ending.STALL)).isZero();
  }

  @ParameterizedTest(name = "with a clock: {0}")
  @ValueSource(booleans = {true, false})
  void repeatsCountTowardsTheScoreAndWeakenTheEvidence(boolean timed) {
    match.timeControl = timed ? match.timeControl : new TimeControl.Nodes(100);
    match.bookSize = 1;

    Standings standings = play("ww ww ww ww ll wl");

    Tally tally = standings.table().between(0, 1);
    assertThat(tally.score()).isEqualTo(9 / 12.0);
    assertThat(standings.repeats().count()).isEqualTo(3);
    assertThat(tally.effectiveSize()).isEqualTo(6.0 * 6 / (4 * 4 + 1 + 1));
    // The variance is 7/48, so over 2 pairs a score of 0.75 is 0.926 standard errors above ½.
    assertThat(Estimate.of(tally.sample(true)).los()).isCloseTo(82.27, within(0.01));
    assertThat(Estimate.of(tally.sample(true)).elo()).isCloseTo(190.85, within(0.01));
  }

  @ParameterizedTest(name = "a book of {0}")
  @CsvSource({"3, 23", "25, 50"})
  void theEvidenceRunsOutAfterAWholePassAndTwentyPairsOfRepeats(int bookSize, int pairs) {
    match.bookSize = bookSize;

    assertThat(play("ww".repeat(pairs - 3)).repeats().hasStoppedGrowing()).isFalse();
    assertThat(play("ww".repeat(pairs)).repeats().hasStoppedGrowing()).isTrue();
  }

  @ParameterizedTest(name = "{0}, faults may decide: {1}")
  @CsvSource({
    "wl WW, false, , true",
    "wl WW, true, H1, true",
    "ww ww ww wW, false, H1, false",
    "wl LL, false, H0, true",
    "ll ll ll lL, false, H0, false"
  })
  void faultsAloneNeverPassAnEngine(String cycle, boolean count, Verdict verdict, boolean decided) {
    match.sprt = WIDE;
    match.faultsMayDecide = count;

    Standings standings = play(cycle.repeat(7));

    assertThat(standings.isComplete()).isTrue();
    assertThat(standings.sprt().verdict()).isEqualTo(verdict);
    assertThat(standings.sprt().isDecidedByFaults()).isEqualTo(decided);
  }

  @Test
  void aPoolAddsUpWhatEachRunCountedAndTakesTheVerdictOfTheSum() {
    match.sprt = WIDE;
    Standings pool = Standings.pool(match.config());
    for (String results : List.of("ww".repeat(12), "ll".repeat(14))) {
      pool.nextRun(match.config(), match.bookSize);
      match.games(results).forEach(pool::add);
    }

    Standings alone = play("ww".repeat(12));
    assertThat(alone.sprt().verdict()).isEqualTo(Verdict.H1);
    assertThat(pool.sprt().verdict()).isNull();
    assertThat(pool.countedGames()).isEqualTo(2 * alone.countedGames());
  }

  @Test
  void aPoolNeverPairsGamesOfTwoRuns() {
    Standings pool = Standings.pool(match.config());
    for (int number : List.of(1, 2)) {
      pool.nextRun(match.config(), match.bookSize);
      pool.add(match.game(number, 'w'));
    }

    assertThat(pool.table().between(0, 1)).isEqualTo(Tally.EMPTY);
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
    Standings standings = match.standings();
    match.games(results).forEach(standings::add);
    return standings;
  }
}

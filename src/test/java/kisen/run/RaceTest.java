package kisen.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import kisen.report.GoalReport;
import kisen.tournament.CrossTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceTest {
  private final SimulatedRace race = new SimulatedRace();

  private long wrongPicks(double[] elos, int races, long games) {
    return IntStream.range(0, races)
        .mapToObj(seed -> race.play(elos, true, games, seed))
        .filter(end -> end.standings().hasEnded())
        .filter(end -> SimulatedRace.loss(elos, end.pick()) > race.margin)
        .count();
  }

  /** At 5 %, 200 races have 10 errors, with a deviation of 3. */
  @ParameterizedTest
  @CsvSource({"1, 0, 1000000", "16, 0, 1000000", "1, 0.6, 1000000", "1, 0, 20"})
  void theErrorRateHoldsWhereAllOthersAreJustOutsideTheMargin(
      int concurrency, double draws, int distinctGames) {
    race.margin = 60;
    race.concurrency = concurrency;
    race.draws = draws;
    race.distinctGames = distinctGames;

    assertThat(wrongPicks(new double[] {0, 0, 60.1, 0}, 200, 2000)).isLessThanOrEqualTo(16);
  }

  @Test
  void equalEnginesComeToAnEnd() {
    race.margin = 40;

    assertThat(race.play(new double[5], true, 100_000, 1).standings().hasEnded()).isTrue();
  }

  @Test
  void hopelessEnginesGetFewGamesAndEnginesSeldomChange() {
    race.concurrency = 8;
    race.margin = 0;

    SimulatedRace.Finish end = race.play(new double[] {-300, 0, -200, 1, -400}, true, 8000, 1);

    CrossTable table = end.standings().table();
    assertThat(table.between(1, 3).games()).isGreaterThan(7000);
    assertThat(end.changes()).isLessThan(60);
  }

  @Test
  void aRivalThatLosesOnlyByCrashingLeavesNoWinner() {
    race.crashes = 0.5;

    GoalReport report = race.play(new double[] {-200, 0, 50}, true, 50_000, 1).source().report();

    assertThat(report.isWithheld()).isTrue();
    assertThat(report.detail()).contains("E1 has not beaten E2");
    assertThat(report.json().get("best")).hasToString("null");
  }

  @Test
  void aFewCrashesOfAWeakRivalDoNotStandInTheWay() {
    race.crashes = 0.05;

    GoalReport report = race.play(new double[] {-200, 0, -100}, true, 50_000, 1).source().report();

    assertThat(report.title()).isEqualTo("Best: E1");
  }
}

package kisen.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kisen.tune.Landscape.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TunerTest {
  private static double meanLoss(Terrain terrain, int size, TuningMethod method, int pairs) {
    return IntStream.range(500, 504)
        .mapToObj(seed -> new Landscape(terrain, size, seed))
        .mapToDouble(land -> land.loss(land.tune(method, 0.05, pairs, 4)))
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @EnumSource(names = {"USUAL", "CLIFFS", "AT_BOUND", "FIVE_VALUES"})
  void theDefaultMethodLeavesLessThanSpsaDoesInTwiceTheGames(Terrain terrain) {
    assertThat(meanLoss(terrain, 6, TuningMethod.BAYES, 2000))
        .isLessThan(meanLoss(terrain, 6, TuningMethod.SPSA, 4000));
  }

  @Test
  void aParameterThatCostsMuchIsSaidToMatterAndOneThatDoesNothingIsNot() {
    var parameter = Parameter.of("P", false, 0.5, 0, 1);
    Tuner tuner = TuningMethod.BAYES.tuner(List.of(parameter, parameter), 0, 1);
    var luck = new Random(1);
    for (int pair = 1; pair <= 4000; pair++) {
      Trial trial = tuner.propose(pair);
      double elo =
          800 * (Math.pow(trial.second()[0] - 0.8, 2) - Math.pow(trial.first()[0] - 0.8, 2));
      double chance = 1 / (1 + Math.pow(10, -elo / 400));
      tuner.learn(trial, luck.doubles(2).filter(roll -> roll < chance).count() / 2.0);
    }

    TunedValue steep = tuner.results().get(0);
    assertThat(0.8).isBetween(steep.low(), steep.high());
    assertThat(steep.high() - steep.low()).isLessThan(0.2);
    assertThat(steep.matters()).isGreaterThan(0.95);
    assertThat(tuner.results().get(1).matters()).isLessThan(0.95);
  }

  /**
   * By OpenBench's formulas, with N = 100 and A = 10: c = 10·100^0.101 = 15.922; a = 0.002·10²·
   * 110^0.602 = 3.3881; r = a / 11^0.602 / c² = 0.0031553. Twelve net wins step by 12·r·c = 0.6029.
   */
  @Test
  void spsaStepsAsOpenBenchDoes() {
    var parameter = new Parameter("P", false, 100, 0, 200, 10, 0.002);
    Tuner tuner = TuningMethod.SPSA.tuner(List.of(parameter), 800, 1);
    Trial first = tuner.propose(1);
    double sign = Math.signum(first.first()[0] - 100);
    for (int pair = 1; pair <= 8; pair++) {
      Trial trial = tuner.propose(pair);
      assertThat(trial.first()[0]).isCloseTo(100 + sign * 15.922, within(0.001));
      assertThat(trial.second()[0]).isCloseTo(100 - sign * 15.922, within(0.001));
      tuner.learn(trial, pair <= 7 ? 1 : 0);
    }

    assertThat(tuner.current()[0]).isCloseTo(100 + sign * 0.6029, within(0.0001));
    Trial next = tuner.propose(9);
    assertThat(Math.abs(next.first()[0] - next.second()[0]) / 2)
        .as("10·50^0.101")
        .isCloseTo(14.845, within(0.001));
  }

  @Test
  void spsaKeepsWholeNumbersAtLeastOneApart() {
    Tuner tuner = TuningMethod.SPSA.tuner(List.of(Parameter.of("P", true, 2, 0, 4)), 800, 1);

    for (int pair = 1; pair < 800; pair += 8) {
      Trial trial = tuner.propose(pair);
      assertThat(Math.abs(trial.first()[0] - trial.second()[0])).isEqualTo(1);
      assertThat(trial.first()[0]).isIn(1.0, 2.0, 3.0);
    }
  }

  @Test
  void valuesAreSentPlainAndWithinTheRange() {
    var tiny = Parameter.of("P", false, 0.00002, 0.00001234567891, 0.00003);

    assertThat(tiny.text(0.0000212345678)).isEqualTo("0.0000212346");
    assertThat(tiny.text(0)).isEqualTo("0.00001234567891");
    assertThat(Parameter.of("P", false, 0, -1e9, 1e9).text(1e8)).isEqualTo("100000000");
    assertThat(Parameter.of("P", true, 0, -5, 5).text(-0.2)).isEqualTo("0");
  }
}

package kisen.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import kisen.training.DataSummary.ScoreRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFiguresTest {
  @ParameterizedTest
  @CsvSource({"12288, true, 0", "12289, false, 3", "300000, false, 3"})
  void distinctHashesAreCountedExactlyUntilTheTableIsFull(int count, boolean isExact, int percent) {
    var counter = new DistinctCounter(14);
    for (int pass = 0; pass < 2; pass++) {
      new Random(1).longs(count).forEach(counter::add);
    }

    assertThat(counter.isExact()).isEqualTo(isExact);
    assertThat(counter.count()).isCloseTo(count, withinPercentage(percent));
  }

  @Test
  void threeWinsInFourAt300GiveAScaleOf300OverLn3() {
    var table = new ScoreTable();
    for (int halfPoints : new int[] {2, 2, 2, 2, 2, 1, 1, 0}) {
      table.add(300, halfPoints);
      table.add(-300, 2 - halfPoints);
    }
    table.add(31_990, 0);
    table.add(0, 2);

    assertThat(table.scale()).isCloseTo(300 / Math.log(3), within(0.1));
    assertThat(table.agreement()).isEqualTo(10.0 / 13);
    assertThat(table.histogram())
        .contains(
            new ScoreRange(-599, -300, 8, 0.25),
            new ScoreRange(100, 299, 0, null),
            new ScoreRange(300, 599, 8, 0.75));
  }

  @ParameterizedTest
  @CsvSource({"0", "1", "2"})
  void scoresThatPredictNothingOrEverythingHaveNoScale(int halfPoints) {
    var table = new ScoreTable();
    table.add(300, halfPoints);

    assertThat(table.scale()).isNull();
  }
}

package kisen.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EstimateTest {
  @Test
  void singleGamesAreNormalizedByTheirOwnDeviation() {
    // The mean is 0.575 and the variance 0.231875.
    Estimate estimate = Estimate.of(Sample.ofGames(40, 5, 55));

    assertThat(estimate.elo()).isCloseTo(52.512, within(1e-3));
    assertThat(estimate.nelo()).isCloseTo(54.114, within(1e-3));
    assertThat(estimate.neloError()).isCloseTo(68.096, within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0,0,0,0,0",
        "1,0,0,0,0",
        "0,0,0,1,0",
        "0,0,50,0,0",
        "0,0,0,0,30",
        "0,0,1",
        "1,0,0,0,10000000000",
        "10000000000,0,0,0,0"
      })
  void oneSidedCountsGiveFiniteFiguresAndNoErrorOfZero(String counts) {
    Estimate estimate = Estimate.of(Samples.parse(counts));

    assertThat(estimate.elo()).isFinite();
    assertThat(estimate.nelo()).isFinite();
    assertThat(estimate.eloError()).isFinite().isPositive();
    assertThat(estimate.neloError()).isFinite().isPositive();
    assertThat(estimate.los()).isBetween(0.0, 100.0);
  }

  @Test
  void aPerfectScoreRatesAboveTheNextBest() {
    Estimate perfect = Estimate.of(Sample.ofPairs(0, 0, 0, 0, 30));
    Estimate next = Estimate.of(Sample.ofPairs(0, 0, 0, 1, 29));

    assertThat(perfect.elo()).isGreaterThan(next.elo());
  }

  @Test
  void oneWonPairIsNoProof() {
    assertThat(Estimate.of(Sample.ofPairs(0, 0, 0, 0, 1)).los()).isBetween(50.0, 95.0);
  }
}

package kisen.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import kisen.stats.Sprt.Model;
import org.junit.jupiter.api.Test;

class ForecastTest {
  private static final Sprt SPRT = new Sprt(0, 5, 0.05, 0.05, Model.NORMALIZED);

  @Test
  void theLongestTestIsHalfwayBetweenTheBounds() {
    Forecast forecast = Forecast.before(SPRT, 2.5);

    // (ln 19 * 800 / ln 10)^2 = 1,046,535, over the square of the width.
    assertThat(forecast.games()).isCloseTo(1_046_535 / 25.0, within(1.0));
    assertThat(forecast.passChance()).isCloseTo(0.5, within(1e-9));
    assertThat(Forecast.before(SPRT, 2.501).games()).isCloseTo(forecast.games(), within(1.0));
  }

  @Test
  void aClearlyStrongerEngineGoesOnAtItsPace() {
    Sample sample = Sample.ofPairs(50, 0, 200, 0, 150);
    double llr = SPRT.llr(sample);

    assertThat(Forecast.after(SPRT, sample).games())
        .isCloseTo(800 * (SPRT.upperBound() - llr) / llr, withinPercentage(10));
  }

  @Test
  void aFinishedTestHasNoGamesLeft() {
    assertThat(Forecast.after(SPRT, Sample.ofPairs(500, 0, 0, 0, 0))).isEqualTo(new Forecast(0, 0));
  }
}

package kisen.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import kisen.stats.Sprt.Model;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs whole tests between simulated engines whose true strength is one of the bounds. */
class SimulationTest {
  private static final int TESTS = 1500;
  private static final double ALPHA = 0.05;
  private static final double BETA = 0.15;

  /** The share of pairs that bring ½, 1 and 1½ points. The rest bring 0 or 2. */
  private static final double[] MIDDLE = {0.02, 0.48, 0.02};

  @ParameterizedTest(name = "{0} at {1} Elo")
  @CsvSource({"NORMALIZED, -10", "NORMALIZED, 30", "LOGISTIC, -10", "LOGISTIC, 30"})
  void errorsComeAtAlphaAndBetaAndLengthsAsForecast(Model model, double elo) {
    var sprt = new Sprt(-10, 30, ALPHA, BETA, model);
    double[] chances = chances(model, elo);
    var random = new Random(1);
    double passes = 0;
    double games = 0;
    for (int test = 0; test < TESTS; test++) {
      var n = new long[5];
      Verdict verdict = null;
      while (verdict == null) {
        n[Samples.draw(chances, random)]++;
        games += 2;
        verdict = sprt.verdict(sprt.llr(Sample.ofPairs(n[0], n[1], n[2], n[3], n[4])));
      }
      passes += verdict == Verdict.H1 ? 1 : 0;
    }

    double expected = elo == sprt.elo0() ? ALPHA : 1 - BETA;
    double standardError = Math.sqrt(expected * (1 - expected) / TESTS);
    assertThat(passes / TESTS).isCloseTo(expected, within(3 * standardError));
    Forecast forecast = Forecast.before(sprt, elo);
    assertThat(forecast.passChance()).isCloseTo(expected, within(1e-9));
    assertThat(games / TESTS).isCloseTo(forecast.games(), withinPercentage(12));
  }

  private static double[] chances(Model model, double elo) {
    double ends = 1 - MIDDLE[0] - MIDDLE[1] - MIDDLE[2];
    double squareFromHalf = ends / 4 + (MIDDLE[0] + MIDDLE[2]) / 16;
    double t = Math.sqrt(2) * elo * Math.log(10) / 800;
    double lead =
        model == Model.LOGISTIC
            ? 1 / (1 + Math.pow(10, -elo / 400)) - 0.5
            : t * Math.sqrt(squareFromHalf / (1 + t * t));
    return new double[] {ends / 2 - lead, MIDDLE[0], MIDDLE[1], MIDDLE[2], ends / 2 + lead};
  }
}

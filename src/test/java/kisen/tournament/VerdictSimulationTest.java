package kisen.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The error rates of whole tests, with the slow losses, repeats and faults of real runs. With
 * {@code -Dsimulated.tests=N} it runs so many of each, and prints the rates.
 */
class VerdictSimulationTest {
  private static final Integer ASKED = Integer.getInteger("simulated.tests");
  private static final int TESTS = ASKED != null ? ASKED : 500;
  private static final double RATE = 0.05;
  private static final double ELO1 = 50;

  /** Three standard errors of a rate of 5 %. */
  private static final double SLACK = 3 * Math.sqrt(RATE * (1 - RATE) / TESTS);

  /** A test overshoots its bound a little, which makes it err a little less than it may. */
  private static final double LEAST = 0.8 * RATE - SLACK;

  private static final double MOST = RATE + SLACK;

  private final SimulatedSprt test = new SimulatedSprt();

  /** The shares of tests that ended in each way. */
  private record Rates(double h0, double h1, double withheld) {}

  @BeforeEach
  void setUp() {
    test.match.sprt = new Sprt(0, ELO1, RATE, RATE, Sprt.Model.LOGISTIC);
    test.match.bookSize = 20_000;
  }

  @Test
  void slowLossesAtConcurrency128LeaveAlphaAsItIs() {
    test.concurrency = 128;
    test.slowLoss = 10;

    assertThat(simulate(0).h1).isBetween(LEAST, MOST);
  }

  @Test
  void slowWinsAtConcurrency128LeaveBetaAsItIs() {
    test.concurrency = 128;
    test.slowLoss = 0.1;

    assertThat(simulate(ELO1).h0).isBetween(LEAST, MOST);
  }

  @Test
  void countedAsTheyFinishSlowLossesWouldPassEqualEngines() {
    test.concurrency = 128;
    test.slowLoss = 10;
    test.match.legacy = Scoring.Legacy.REPEATS_WEIGH_LESS;

    assertThat(simulate(0).h1).isGreaterThan(MOST);
  }

  /** With only whole pairs taken for repeats, "1, 0.9" passes a fifth of the equal engines. */
  @ParameterizedTest(name = "a book of {0}, with {1} of the games new")
  @CsvSource({"1, 0", "1, 0.5", "1, 0.9", "10, 0.3", "10, 0.8", "100, 0", "100, 0.5"})
  void repeatsNeverRaiseTheErrorRates(int bookSize, double randomness) {
    test.match.bookSize = bookSize;
    test.randomness = randomness;

    assertThat(simulate(0).h1).isLessThan(MOST);
    assertThat(simulate(ELO1).h0).isLessThan(MOST);
  }

  @Test
  void anEngineThatAlwaysVariesGetsItsVerdictFromOneOpening() {
    test.match.bookSize = 1;

    Rates rates = simulate(ELO1);

    assertThat(rates.h0 + rates.h1).isCloseTo(1, within(1e-9));
    assertThat(rates.h0).isBetween(LEAST, MOST);
  }

  @Test
  void onePercentOfFaultsOnBothSidesWithholdsHardlyAnyTruePass() {
    test.faults = 0.01;

    Rates stronger = simulate(ELO1);

    assertThat(stronger.withheld).isLessThanOrEqualTo(0.01);
    assertThat(stronger.h0).isBetween(LEAST, MOST);
    assertThat(simulate(0).h1).isBetween(LEAST, MOST);
  }

  private Rates simulate(double elo) {
    test.elo = elo;
    var random = new SplittableRandom(1);
    double h0 = 0;
    double h1 = 0;
    double withheld = 0;
    for (int i = 0; i < TESTS; i++) {
      SprtState end = test.play(random).sprt();
      h0 += end.verdict() == Verdict.H0 ? 1 : 0;
      h1 += end.verdict() == Verdict.H1 ? 1 : 0;
      withheld += end.isWithheld() ? 1 : 0;
    }
    var rates = new Rates(h0 / TESTS, h1 / TESTS, withheld / TESTS);
    if (ASKED != null) {
      System.out.println(test + ": " + rates);
    }
    return rates;
  }
}

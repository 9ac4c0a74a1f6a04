package kisen.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import kisen.stats.Sprt.Model;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SprtTest {
  private static final Sprt WIDE = normalized(-1500, -500);

  @Test
  void boundsFollowAlphaAndBeta() {
    var sprt = new Sprt(0, 5, 0.05, 0.1, Model.NORMALIZED);

    assertThat(sprt.lowerBound()).isCloseTo(-2.2513, within(1e-4));
    assertThat(sprt.upperBound()).isCloseTo(2.8904, within(1e-4));
    assertThat(sprt.verdict(-2.26)).isEqualTo(Verdict.H0);
    assertThat(sprt.verdict(2.89)).isNull();
    assertThat(sprt.verdict(2.9)).isEqualTo(Verdict.H1);
  }

  @ParameterizedTest
  @CsvSource({
    "'0,0,50,0,0', -0.01756",
    "'0,0,0,0,30', 0.60432",
    "'1,0,0,0,0', -0.02057",
    "'144,3,1,0,0', -3.01691",
    "'0,0,0,0,0', 0"
  })
  void oneSidedCountsAgreeWithFishtest(String pairs, double llr) {
    assertThat(normalized(0, 5).llr(Samples.parse(pairs))).isCloseTo(llr, within(1e-4));
  }

  /** The values come from a random search over distributions, polished by Nelder-Mead. */
  @ParameterizedTest
  @CsvSource({
    "'144,3,1,0,0', -1500, -500, -6.72126",
    "'1,0,0,0,0', -1500, -500, -0.04377",
    "'0,0,0,0,30', -1500, -500, 61.60914",
    "'0,0,50,0,0', -1500, -500, 100.37771",
    "'3,0,40,9,0', 200, 600, -55.67442",
    "'0,0,40,1,0', 10, 100, -3.14414",
    "'10,2,30,4,12', -4000, 4000, 21.22489",
    "'40,5,55', 0, 5, 0.21112",
    "'0,12,0', -100, 20, 0.91233"
  })
  void wideBoundsAgreeWithBruteForce(String counts, double elo0, double elo1, double llr) {
    assertThat(normalized(elo0, elo1).llr(Samples.parse(counts))).isCloseTo(llr, within(1e-3));
  }

  @Test
  void oneLostPairGivesNoVerdictButARunOfThemDoes() {
    assertThat(WIDE.verdict(WIDE.llr(Sample.ofPairs(1, 0, 0, 0, 0)))).isNull();
    assertThat(WIDE.verdict(WIDE.llr(Sample.ofPairs(499, 0, 0, 0, 0)))).isEqualTo(Verdict.H0);
  }

  @Test
  void anyCountsAndBoundsGiveAFiniteLlrThatTheOpponentSeesNegated() {
    var random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      long[] n = random.doubles(5, -8, 8).mapToLong(x -> (long) Math.pow(10, x)).toArray();
      double elo0 = bound(random);
      double elo1 = bound(random);
      Model model = Model.values()[i % 2];

      double llr =
          new Sprt(elo0, elo1, 0.05, 0.05, model).llr(Sample.ofPairs(n[0], n[1], n[2], n[3], n[4]));
      double opposite =
          new Sprt(-elo1, -elo0, 0.05, 0.05, model)
              .llr(Sample.ofPairs(n[4], n[3], n[2], n[1], n[0]));

      assertThat(llr).isFinite().isCloseTo(-opposite, within(1e-4 + 1e-6 * Math.abs(llr)));
    }
  }

  private static double bound(Random random) {
    return (random.nextInt(3) - 1) * Math.pow(Sprt.MAX_ELO, random.nextDouble(-0.5, 1));
  }

  private static Sprt normalized(double elo0, double elo1) {
    return new Sprt(elo0, elo1, 0.05, 0.05, Model.NORMALIZED);
  }
}

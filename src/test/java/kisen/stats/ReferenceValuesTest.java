package kisen.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import kisen.stats.Sprt.Model;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The counts are simulated, and the LLRs come from fishtest's LLRcalc.py (commit b8eecff2). */
class ReferenceValuesTest {
  @ParameterizedTest(name = "{0} in [{1}, {2}]")
  @CsvFileSource(resources = "pentanomial.tsv", delimiter = '\t', numLinesToSkip = 1)
  void agreesWithTheReference(
      String pairs,
      double elo0,
      double elo1,
      double normalized,
      double logistic,
      double elo,
      double eloError,
      double nelo,
      double neloError,
      double los) {
    Sample sample = Samples.parse(pairs);
    Estimate estimate = Estimate.of(sample);

    assertThat(
            new double[] {
              new Sprt(elo0, elo1, 0.05, 0.05, Model.NORMALIZED).llr(sample),
              new Sprt(elo0, elo1, 0.05, 0.05, Model.LOGISTIC).llr(sample),
              estimate.elo(),
              estimate.eloError(),
              estimate.nelo(),
              estimate.neloError(),
              estimate.los()
            })
        .containsExactly(
            new double[] {normalized, logistic, elo, eloError, nelo, neloError, los}, within(1e-4));
  }
}

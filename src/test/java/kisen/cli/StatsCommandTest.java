package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected figures are rows of stats/pentanomial.tsv. */
class StatsCommandTest {
  @Test
  void printsTheStatisticsAndTheVerdict() {
    assertThat(stats("--pairs 162,0,457,0,381 --elo0 0 --elo1 5").out())
        .isEqualTo(
            """
            Elo: 77.34 +/- 15.93, nElo: 76.47 +/- 15.23
            LOS: 100.00 %, Games: 2000
            LLR: 5.85 (198.5%) (-2.94, 2.94) [0.00, 5.00]
            SPRT ([0.00, 5.00]) completed - H1 was accepted
            """);
  }

  @Test
  void takesCountsAsTheyArePastedFromAReport() {
    assertThat(Kisen.run(Path.of(""), "stats", "--pairs", "[4, 1, 8, 2, 5]").out())
        .isEqualTo("Elo: 26.11 +/- 109.88, nElo: 26.54 +/- 107.67\nLOS: 68.55 %, Games: 40\n");
  }

  @Test
  void printsJson() throws IOException {
    String out = stats("--pairs 4,1,8,2,5 --elo0 -1.75 --elo1 0.25 --model logistic --json").out();
    JsonNode json = new ObjectMapper().readTree(out);

    assertThat(json.get("llr").asDouble()).isCloseTo(0.01813, within(1e-5));
    assertThat(json.get("elo").asDouble()).isCloseTo(26.10669, within(1e-5));
    assertThat(json.get("eloError").asDouble()).isCloseTo(109.88239, within(1e-5));
    assertThat(json.get("nelo").asDouble()).isCloseTo(26.54321, within(1e-5));
    assertThat(json.get("neloError").asDouble()).isCloseTo(107.66942, within(1e-5));
    assertThat(json.get("los").asDouble()).isCloseTo(68.55161, within(1e-5));
    assertThat(json.get("verdict").isNull()).isTrue();
    assertThat(json.get("gamesLeft").asLong()).isPositive();
  }

  @Test
  void boundsAloneGiveTheExpectedLength() {
    assertThat(stats("--elo0 0 --elo1 5").out().lines())
        .contains(
            " True nElo  H1 accepted  Expected games",
            "      0.00       5.00 %           25600",
            "      2.50      50.00 %           41900",
            "      5.00      95.00 %           25600");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --json                                    | needs --pairs
          --pairs 1,2,3                             | --pairs 1,2,3: expected five counts
          --pairs 1,2,3,4,-5                        | --pairs has the count -5
          --pairs 1,2,3,4,5 --elo0 0                | both --elo0 and --elo1
          --pairs 1,2,3,4,5 --model logistic        | both --elo0 and --elo1
          --elo0 5 --elo1 5                         | --elo1 5: expected a number above elo0
          --elo0 NaN --elo1 5                       | --elo0 NaN: expected a number
          --elo0 0 --elo1 4001                      | from -4000 to 4000
          --elo0 0 --elo1 5 --alpha 0               | --alpha 0: expected a probability
          --elo0 0 --elo1 5 --alpha 0.5 --beta 0.5  | less than 1
          --elo0 0 --elo1 5 --model bayesian        | one of normalized, logistic
          """)
  void refusesBadInputInOneLine(String args, String message) {
    Kisen run = stats(args);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message).hasLineCount(1);
  }

  private static Kisen stats(String args) {
    return Kisen.run(Path.of(""), ("stats " + args).split(" "));
  }
}

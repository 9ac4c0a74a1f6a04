package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import kisen.error.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class WorkerDialectTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -repeat -games 32                               | -repeat -rounds 32
          -rounds 32 -games 1                             | -rounds 32 -games 1
          -engine st=1000 -engine st=5                    | -engine tc=movetime=1 -engine tc=movetime=0.005
          -engine st=1.00                                 | -engine st=1.00
          -engine proto=uci nodes=5                       | -engine nodes=5
          -tb /syzygy -tbpieces 6 -recover                | -recover
          -engine option.SyzygyPath=/syzygy option.Hash=1 | -engine option.Hash=1
          -engine option.A=1 option.AB=2 option.A=-3      | -engine option.AB=2 option.A=-3
          -engine option.A=1 -engine option.A=2           | -engine option.A=1 -engine option.A=2
          -openings file=b.txt format=txt                 | -openings file=b.txt format=epd
          -openings file=b.KIF format=KIF                 | -openings file=b.KIF format=kif
          -variant fischerandom -recover                  | -recover
          -ruleprofile canonical-yaneuraou-csarule24-v1   | -impasse 24
          """)
  void translatesUnderTestEnvAlone(String sent, String meant) {
    assertThat(WorkerDialect.translate(words(sent + " -testEnv")))
        .isEqualTo(words(meant + " -testEnv -each autooptions=off"));
    assertThat(WorkerDialect.translate(words(sent))).isEqualTo(words(sent));
  }

  @Test
  void refusesRulesThatItDoesNotKnow() {
    assertThatThrownBy(() -> WorkerDialect.translate(words("-testEnv -ruleprofile other")))
        .isInstanceOf(BadInputException.class)
        .hasMessage("-ruleprofile other: expected canonical-yaneuraou-csarule24-v1.");
  }

  private static List<String> words(String line) {
    return List.of(line.split(" "));
  }
}

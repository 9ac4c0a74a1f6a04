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
          -each proto=uci -draw movenumber=40 movecount=8 | -each -draw movenumber=80 movecount=16 from=start
          -each proto=uci -draw score=9 from=opening      | -each -draw score=9 from=opening
          -each proto=usi -draw movenumber=40 movecount=8 | -each proto=usi -draw movenumber=40 movecount=8
          -each proto=uci -resign movecount=3 score=400   | -each -resign movecount=3 score=400
          -each proto=uci -resign movecount=3 twosided=true | -each -resign movecount=6 twosided=true
          -each proto=uci -maxmoves 200                   | -each -maxmoves 400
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
        .isEqualTo(words(meant + " -testEnv"));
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

package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RerunTest {
  private static final String ENGINES = "-engine cmd=a -engine cmd=b -each tc=1 ";

  @ParameterizedTest
  @CsvSource({
    "-rounds 2, 0, -rounds 2 -srand 42",
    "-genfens count=5, 0, -genfens count=5 -srand 42",
    "-genfens count=5 seed=3, 0, -genfens count=5 seed=3",
    "-srand -7 -watch 8000, 0, -srand -7",
    "-watch -journal x.jsonl -openings file=b.epd, 0, -openings file=b.epd",
    "-rounds 2 -config outname=x.jsonl -srand 1, 9, -srand 1 -rounds 9"
  })
  void addsTheSeedAndLeavesOutTheJournal(String typed, long raisedRounds, String expected) {
    List<String> arguments = Arena.words(ENGINES + typed);
    var flags = new MatchFlags();
    CommandRunner.parse(Commands.parser(flags), arguments);

    assertThat(Rerun.command(arguments, flags.plan(Path.of("")), 42, raisedRounds))
        .isEqualTo("kisen " + ENGINES + expected);
  }
}

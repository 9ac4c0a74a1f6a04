package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import kisen.run.RunSpec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RerunTest {
  private static final String ENGINES = "-engine cmd=a -engine cmd=b -each tc=1 ";

  @ParameterizedTest
  @CsvSource({
    "-rounds 2, -rounds 2 -srand 42",
    "-genfens count=5, -genfens count=5 -srand 42",
    "-genfens count=5 seed=3, -genfens count=5 seed=3",
    "-srand -7 -watch 8000, -srand -7",
    "-watch -journal x.jsonl -openings file=b.epd, -openings file=b.epd",
    "-rounds 2 -config outname=x.jsonl -srand 1, -rounds 2 -srand 1"
  })
  void addsTheSeedAndLeavesOutTheJournal(String typed, String expected) {
    List<String> arguments = Arena.words(ENGINES + typed);
    var flags = new MatchFlags();
    CommandRunner.parse(Commands.parser(flags), arguments);

    RunSpec spec = flags.builder(Path.of(""), OffsetDateTime.now(ZoneOffset.UTC)).seed(42).build();

    assertThat(MatchFlags.rerun(arguments, spec)).isEqualTo(Arena.words(ENGINES + expected));
  }
}

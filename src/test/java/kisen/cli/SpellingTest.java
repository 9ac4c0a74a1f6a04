package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "reusme, Did you mean kisen resume?",
    "stat, Did you mean kisen stats?",
    "bench, 'Unknown command bench. The commands are '",
    "--rounds 3, Did you mean -rounds?",
    "-conc 3, Did you mean -concurrency?",
    "-ponder, Unknown flag -ponder. See --help.",
    "-engine cmd=a nodes=1 -engine cmd=b nodes=1 -log colour=red, 'has no key colour=. It takes '",
    "resume -sprt elo0=0, A run's settings are fixed",
    "resume -watch missing.jsonl, Cannot open the journal",
    "resume missing.jsonl -watch 70000, -watch 70000: expected"
  })
  void aGuessComesOnlyWhenItIsNear(String typed, String message) {
    Kisen run = Kisen.run(folder, Arena.words(typed));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}

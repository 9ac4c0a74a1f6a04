package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookFormatTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ki2 | ▲７五歩
          jkf | {"moves": [{}, {"move": {"piece": "FU", "to": {"x": 7, "y": 5}}}]}
          """)
  void aBadRecordInTheStatedFormatStartsNoRun(String format, String record) throws IOException {
    Files.writeString(folder.resolve("games.txt"), "\n" + record);
    String engine = "cmd=" + ProcessHandle.current().info().command().orElseThrow();

    Kisen run =
        Kisen.run(
            folder,
            "-engine",
            engine,
            "-engine",
            engine,
            "-each",
            "nodes=1",
            "-openings",
            "file=games.txt",
            "format=" + format);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("games.txt, line 2: ", "７五歩\" is no legal move here");
    assertThat(folder.toFile().list()).containsExactly("games.txt");
  }
}

package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kisen.book.Opening;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SparringCommandTest {
  @TempDir Path folder;

  private List<String> genfens(String arguments) {
    Kisen run = Kisen.run(folder, "engine", "genfens " + arguments, "quit");
    assertThat(run.err()).isEmpty();
    assertThat(run.out().lines()).allMatch(line -> line.startsWith("info string genfens "));
    return run.out().lines().map(line -> line.substring("info string genfens ".length())).toList();
  }

  @Test
  void answersStandardInputAndOutlivesBadCommands() {
    String input = "usi\r\nhello\nposition startpos moves 7g7e\n\nisready\nquit\nusi\n";

    assertThat(Kisen.run(folder, input, List.of("engine")).out())
        .startsWith("id name kisen\n")
        .endsWith(
            """
            usiok
            info string Unknown command hello.
            info string Bad position: 7g7e is not a legal move.
            readyok
            """);
  }

  @Test
  void argumentsRunInTurn() {
    Kisen run =
        Kisen.run(folder, "engine", "position startpos moves 7g7f", "go depth 3", "isready");

    assertThat(run.out()).containsPattern("info depth 3 .*\nbestmove .*\nreadyok\n$");
  }

  @Test
  void benchEndsAsOpenBenchExpects() {
    assertThat(Kisen.run(folder, "engine", "bench").out())
        .matches("[1-9]\\d+ nodes [1-9]\\d+ nps\n");
  }

  @Test
  void genfensFollowsItsSeed() {
    List<String> first = genfens("50 seed 1 book None");

    assertThat(first).hasSize(50).allMatch(line -> Opening.parse(line).sfen().endsWith(" 9"));
    assertThat(genfens("50 seed 1 book None ")).isEqualTo(first);
    assertThat(genfens("50 seed 2 book None")).doesNotContainAnyElementsOf(first);
    assertThat(genfens("1 seed 18446744073709551615 book None")).hasSize(1);
  }

  @Test
  void theFairyFormatHasSixFieldsAndTheSamePositions() {
    List<String> fairy = genfens("20 seed 3 book None plies 41 format fairy");

    assertThat(fairy).allMatch(line -> line.matches("\\S+\\[[A-Za-z]*] b - - 0 21"));
    assertThat(fairy.stream().map(line -> Opening.parse(line).sfen()))
        .containsExactlyElementsOf(genfens("20 seed 3 book None plies 41"));
  }

  @Test
  void theSeedIsThePlaceInTheBook() throws IOException {
    var book = List.of("4k4/9/9/9/9/9/9/9/4K4 b R 1", "4k4/9/9/9/9/9/9/9/4K4 b B 1");
    Files.write(folder.resolve("my book.epd"), book);

    assertThat(genfens("3 seed 5 book my book.epd plies 0"))
        .containsExactly(book.get(1), book.get(0), book.get(1));
  }

  @ParameterizedTest
  @CsvSource({
    "genfens many, genfens needs a whole number",
    "genfens 1 seed 1 book None plys 4, Write genfens N",
    "genfens 1 seed 1 book None plies 4 depth 2, Write genfens N",
    "genfens 1 seed 1 book None format epd, Write genfens N",
    "genfens 1 seed 1 book gone.epd, gone.epd: no such file",
    "bnech, Unknown command bnech"
  })
  void aBadArgumentIsAnError(String command, String message) {
    Kisen run = Kisen.run(folder, "engine", command);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}

package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovesAndPerftCommandTest {
  private static final Path FOLDER = Path.of("");
  private static final String CORNERS = "8k/9/9/9/9/9/9/9/K8 b - 1";

  @Test
  void movesListsEveryNameAndTheResult() {
    assertThat(Kisen.run(FOLDER, "moves", CORNERS).out())
        .isEqualTo(
            """
            9i8h\tK-88\t８八玉(99)\t▲８八玉\t8k/9/9/9/9/9/9/1K7/9 w - 2
            9i8i\tK-89\t８九玉(99)\t▲８九玉\t8k/9/9/9/9/9/9/9/1K7 w - 2
            9i9h\tK-98\t９八玉(99)\t▲９八玉\t8k/9/9/9/9/9/9/K8/9 w - 2
            """);
  }

  @ParameterizedTest
  @CsvSource({
    "perft 0, 1",
    "perft 3, 25470",
    "perft 3 startpos --threads 3, 25470",
    "perft 2 8k/9/9/9/9/9/9/9/K8 b - 1, 9",
    "perft 2 position sfen 8k/9/9/9/9/9/9/9/K8 b -, 9",
    "perft 1 position startpos moves 7g7f 3c3d, 39",
    "perft 2 4k4/9/9/9/9/9/4p4/4g4/4K4 b - 1, 0"
  })
  void perftEndsWithTheCount(String command, long nodes) {
    assertThat(Kisen.run(FOLDER, command.split(" ")).out()).endsWith("\nNodes: " + nodes + "\n");
  }

  @Test
  void movesTakesAPositionCommand() {
    String after = "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2";

    assertThat(Kisen.run(FOLDER, "moves", "position", "startpos", "moves", "7g7f").out())
        .hasLineCount(30)
        .isEqualTo(Kisen.run(FOLDER, "moves", after).out());
  }

  @Test
  void perftDividesByTheFirstMove() {
    assertThat(Kisen.run(FOLDER, "perft", "2", CORNERS, "--divide").out())
        .startsWith("9i8h: 3\n9i8i: 3\n9i9h: 3\nTime: ");
  }

  @ParameterizedTest
  @CsvSource({
    "perft deep, DEPTH deep: expected a whole number from 0 to 64",
    "perft 1 --threads 0, --threads 0: expected a whole number",
    "moves 8k/9/9/9/9/9/9/9/K7R b - 1, gote is in check",
    "moves startpos moves 7g7f 7f7e, 'move 2, 7f7e, is illegal'",
    "moves 8k/9/9/9/9/9/9/9/K8 b 3R 1, there are 3 rooks",
    "moves 8k/9/9/9/9/9/9/9/KK7 b - 1, sente has two kings"
  })
  void badInputGetsItsCause(String command, String cause) {
    Kisen run = Kisen.run(FOLDER, command.split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause).hasLineCount(1);
  }
}

package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixturesCommandTest {
  private static final String CORNERS = "8k/9/9/9/9/9/9/9/K8 b - 1";
  private static final String FILE =
      """
      {
      "description": "mine",
      "testCases": [
      {"start": {"sfen": "8k/9/9/9/9/9/9/9/K8 b - 1", "description": "Corners"},
       "expected": [
        {"move":"9i8h","western":"K-88","sfen":"8k/9/9/9/9/9/9/1K7/9 w - 2"},
        {"move":"9i8i","western":"K-89","sfen":"8k/9/9/9/9/9/9/9/1K7 w - 2"},
        {"move":"9i9h","western":"K-98","sfen":"8k/9/9/9/9/9/9/K8/9 w - 2"}
       ]}
      ]
      }
      """;

  @TempDir Path folder;

  @Test
  void theBuiltInSetPasses() {
    assertThat(Kisen.run(folder, "fixtures", "check"))
        .isEqualTo(new Kisen(0, "Checked 432 cases in 14 files: 432 passed, 0 failed\n", ""));
  }

  @Test
  void addStartsAFileAndThenExtendsIt() throws IOException {
    assertThat(add(CORNERS).out()).isEqualTo("Added case 1 to mine.json. Legal moves: 3\n");
    assertThat(Files.readString(folder.resolve("mine.json"))).isEqualTo(FILE);
    assertThat(add("startpos").out()).isEqualTo("Added case 2 to mine.json. Legal moves: 30\n");
    assertThat(Kisen.run(folder, "fixtures", "check", ".").out())
        .isEqualTo("Checked 2 cases in 1 file: 2 passed, 0 failed\n");
  }

  @Test
  void addLeavesTheFileAloneOnBadInput() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.json"), FILE);
    assertThat(add("9/9 b - 1").status()).isEqualTo(2);
    assertThat(Files.readString(file)).isEqualTo(FILE);

    Files.writeString(file, FILE + "]");
    assertThat(add(CORNERS).status()).isEqualTo(2);
    assertThat(Files.readString(file)).isEqualTo(FILE + "]");
  }

  @Test
  void aFileWithoutNamesIsValid() throws IOException {
    assertThat(check(FILE.replaceAll("\"western\":\"....\",", "")).status()).isZero();
  }

  @Test
  void showsTheBoardAndEveryDifference() throws IOException {
    Kisen run =
        check(FILE.replace("9i8h", "9i7g").replace("K-89", "K-8i").replace("K8/9 w", "K8/9 b"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .isEqualTo(
            folder.resolve("mine.json")
                + """
                , case 1: Corners
                  8k/9/9/9/9/9/9/9/K8 b - 1
                    9  8  7  6  5  4  3  2  1
                    .  .  .  .  .  .  .  .  k  a   Gote holds nothing
                    .  .  .  .  .  .  .  .  .  b
                    .  .  .  .  .  .  .  .  .  c
                    .  .  .  .  .  .  .  .  .  d
                    .  .  .  .  .  .  .  .  .  e
                    .  .  .  .  .  .  .  .  .  f
                    .  .  .  .  .  .  .  .  .  g
                    .  .  .  .  .  .  .  .  .  h
                    K  .  .  .  .  .  .  .  .  i   Sente, to move, holds nothing
                  Missing: 9i7g
                  Extra: 9i8h
                  9i8i is named K-89, not K-8i
                  9i9h leads to 8k/9/9/9/9/9/9/K8/9 w - 2, not 8k/9/9/9/9/9/9/K8/9 b - 2

                Checked 1 case in 1 file: 0 passed, 1 failed
                """);
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          K8 b -    | KK7 b -    | ', case 1: the start SFEN "8k/9/9/9/9/9/9/9/KK7 b - 1" is invalid: sente has two kings.'
          1K7/9 w   | 1K8/9 w    | ', case 1: after 9i8h, the SFEN "8k/9/9/9/9/9/9/1K8/9 w - 2" is invalid: rank 8 has 10'
          "start"   | "begin"    | ', case 1: "start" has no "sfen".'
          "expected"| "moves"    | ', case 1: "expected" must be a list of moves'
          "9i8i"    | "K-89"     | ', case 1: "K-89" is not a USI move'
          "9i8i"    | "9i8h"     | ', case 1: 9i8h is listed twice.'
          "K-89"    | 89         | ', case 1: the "western" of 9i8i must be a string.'
          "K-89",   | "K-89"     | ', case 1, line 7, column 34: not valid JSON: Unexpected character'
          "western" | "move"     | ', case 1, line 6, column 24: not valid JSON: Duplicate field'
          {"start"  | 7,{"start" | ', case 1: a case is an object'
          testCases | cases      | ': a fixture file is a JSON object with a list called "testCases".'
          """)
  void aMalformedFileIsNamedWithTheCaseAndTheCause(String good, String bad, String message)
      throws IOException {
    Kisen run = check(FILE.replace(good, bad));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .startsWith("Error: " + folder.resolve("mine.json") + message)
        .hasLineCount(1);
  }

  @Test
  void checkingNothingIsNoSuccess() {
    assertThat(Kisen.run(folder, "fixtures", "check", ".").err()).contains("holds no .json file");
    assertThat(Kisen.run(folder, "fixtures", "check", "lost.json").err())
        .contains("lost.json: no such file");
  }

  private Kisen add(String sfen) {
    return Kisen.run(folder, "fixtures", "add", "mine.json", sfen, "--description", "Corners");
  }

  private Kisen check(String text) throws IOException {
    Files.writeString(folder.resolve("mine.json"), text);
    return Kisen.run(folder, "fixtures", "check", "mine.json");
  }
}

package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.Installed;
import kisen.book.Opening;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class BookCommandTest {
  private static final String LEVEL = "go=say:info depth 1 score cp 0;usual";

  @TempDir Path folder;

  /** Runs the command with a scripted judge. */
  private Kisen book(String flags, String... rules) {
    var args = new ArrayList<>(List.of(("book --out out.epd --concurrency 1 " + flags).split(" ")));
    args.addAll(List.of("--engine", ScriptedEngine.command().get(0)));
    List<String> settings = ScriptedEngine.flags("judge", rules);
    args.addAll(settings.subList(1, settings.size()));
    return Kisen.run(folder, args);
  }

  private List<String> written() throws IOException {
    return Files.readAllLines(folder.resolve("out.epd"));
  }

  @Test
  void keepsOnlyScoresWithinTheWindow() throws IOException {
    Kisen run =
        book(
            "--count 2 --plies 3 --window 50",
            "log=log",
            "go#2=say:info score cp 51;usual",
            "go#3=say:info score cp -50;usual",
            "go#4=say:info score mate 3;usual",
            "go#5=say:info score cp -51;usual",
            "go#6=usual",
            LEVEL);

    List<String> asked =
        Files.readAllLines(folder.resolve("log")).stream()
            .filter(line -> line.startsWith("position"))
            .map(line -> Opening.parse(line).sfen())
            .toList();
    assertThat(run.out()).isEqualTo("Wrote 2 openings to out.epd\n");
    assertThat(written())
        .containsExactly(asked.get(2), asked.get(6))
        .allMatch(sfen -> sfen.endsWith(" 4"));
  }

  @Test
  void aJudgeThatFavoursTheMoverNeedsACenter() {
    String biased = "go=say:info score cp 240;usual";

    assertThat(book("--count 5000", biased).err()).contains("add --center 240.", "Raise --window");
    assertThat(book("--count 3 --center 200", biased).out()).contains("Wrote 3 openings");
  }

  @Test
  void aLopsidedStartingBookIsRefusedEarlyWithItsMedian() throws IOException {
    Files.writeString(
        folder.resolve("from.epd"), "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1");
    String losing = "go=say:info score cp -1800;usual";

    Kisen run =
        book("--count 500 --from from.epd", "log=log", "go#1=say:info score cp -900;usual", losing);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("median score", "add --center -1800.");
    assertThat(Files.readAllLines(folder.resolve("log")))
        .filteredOn(line -> line.startsWith("go"))
        .hasSizeLessThan(50);
    assertThat(book("--count 3 --from from.epd --center -1800", losing).out()).contains("Wrote 3");
  }

  @Test
  void keepsWhatItFoundWhenPositionsRunOut() throws IOException {
    Kisen run = book("--count 500 --plies 1", LEVEL);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("There are no more distinct positions");
    assertThat(written()).hasSize(30).doesNotHaveDuplicates();
  }

  @Test
  void withNoPliesItSiftsABook() throws IOException {
    var lines = List.of("4k4/9/9/9/9/9/9/9/4K4 b Rr 1", "4k4/9/9/9/9/9/9/9/4K4 w Bb 2");
    Files.write(folder.resolve("from.epd"), lines);

    assertThat(book("--count 2 --plies 0 --from from.epd", LEVEL).status()).isZero();
    assertThat(written()).containsExactlyInAnyOrderElementsOf(lines);
  }

  @ParameterizedTest
  @CsvSource({
    "go=exit:7, Engine \"judge\" failed as the judge: it exited with status 7",
    "go=usual, it gives no score"
  })
  void aUselessJudgeIsAnErrorAndLeavesNoFile(String rule, String message) {
    Kisen run = book("--count 5000", rule);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(message);
    assertThat(folder.resolve("out.epd")).doesNotExist();
  }

  @Test
  void anExistingFileIsLeftAlone() throws IOException {
    Files.writeString(folder.resolve("out.epd"), "mine");

    assertThat(book("--count 1", LEVEL).err()).contains("out.epd: it already exists");
    assertThat(written()).containsExactly("mine");
  }

  @Test
  void aRealEngineGivesTheSameBookOnAnyNumberOfCores() throws IOException {
    String engine = Installed.program("fairy-stockfish").toString();
    for (String cores : List.of("1", "3")) {
      String flags =
          "book --count 20 --seed 7 --window 300 nodes=300 --out %s --concurrency %s --engine";
      var args = new ArrayList<>(List.of(flags.formatted(cores, cores).split(" ")));
      args.add(engine);
      assertThat(Kisen.run(folder, args).status()).isZero();
    }

    assertThat(Files.readAllLines(folder.resolve("1")))
        .hasSize(20)
        .doesNotHaveDuplicates()
        .isEqualTo(Files.readAllLines(folder.resolve("3")));
  }
}

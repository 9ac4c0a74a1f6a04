package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kisen.Installed;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatagenCommandTest {
  @TempDir Path folder;
  private Arena arena;

  @BeforeEach
  void setUp() {
    arena = new Arena(folder);
  }

  private Kisen datagen(List<String> engine, String flags) {
    var words = new ArrayList<>(List.of("datagen"));
    words.addAll(engine);
    words.addAll(Arena.words("nodes=30 -srand 1 -journal run.jsonl " + flags));
    return Kisen.run(folder, words);
  }

  /** Each game gives 20 positions. */
  private Kisen datagen(String flags) {
    Kisen run =
        datagen(
            List.of("-engine", "cmd=" + Installed.kisen(), "args=engine"), "-maxmoves 20 " + flags);
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  private JsonNode data(String file) throws IOException {
    Kisen run = Kisen.run(folder, "data", file, "--json", "--show", "1");
    assertThat(run.status()).as(run.err()).isZero();
    return new ObjectMapper().readTree(run.out());
  }

  @SideBySide
  @Test
  void aResumeWritesTheBytesOfAnUnbrokenRun() throws IOException {
    Kisen run =
        datagen(
            "--positions 0.21k --out t.bin --out t.hcpe3 --unique --min-ply 10 -concurrency 1 -ratinginterval 5");
    byte[] unbroken = Files.readAllBytes(folder.resolve("t.bin"));
    byte[] games = Files.readAllBytes(folder.resolve("t.hcpe3"));

    assertThat(unbroken).hasSize(210 * 40);
    assertThat(run.out())
        .containsPattern("Positions: \\d+/210, [\\d.]+/s, [\\d:]+ left, dropped \\d+: 10 too early")
        .doesNotContain("Elo");
    assertThat(data("t.bin").at("/shown/0/sfen").asText()).endsWith(" 11");
    assertThat(data("t.hcpe3").get("positions").asInt()).isEqualTo(210);
    assertThat(arena.games().get(0).at("/plies/0")).as("only a move and its score").hasSize(2);
    assertThat(arena.games().stream().map(game -> game.get("book")))
        .doesNotHaveDuplicates()
        .allMatch(book -> book.size() == 8);

    String journal = arena.read(Arena.JOURNAL);
    arena.write(Arena.JOURNAL, journal.substring(0, journal.indexOf("\"number\":7,")));
    Files.write(folder.resolve("t.bin"), Arrays.copyOf(unbroken, 1001));
    Files.write(folder.resolve("t.hcpe3"), Arrays.copyOf(games, 301));
    assertThat(Kisen.run(folder, "runs", ".").out()).containsPattern("datagen .* stopped .* 6 +- ");

    assertThat(arena.resume("").status()).isZero();

    assertThat(folder.resolve("t.bin")).hasBinaryContent(unbroken);
    assertThat(folder.resolve("t.hcpe3")).hasBinaryContent(games);
    assertThat(arena.report().get("positions").asInt()).isEqualTo(210);
    assertThat(arena.resume("").err()).contains("already complete");
    assertThat(Kisen.run(folder, "export", Arena.JOURNAL, "--out", "again.bin").err())
        .contains("Positions: 210/210");
    assertThat(folder.resolve("again.bin")).hasBinaryContent(unbroken);
  }

  @SideBySide
  @Test
  void formatsThatStoreGamesGoOnToTheEndOfOne() throws IOException {
    arena.write("book.sfen", "startpos moves 7g7f 3c3d");

    Kisen run =
        datagen(
            "--positions 50 --out t.spk --out t.pack -openings file=book.sfen --random-plies 3 -pgnout t.pgn"
                + " -concurrency 1");

    assertThat(run.err()).doesNotContain("starts over");
    int played = arena.games().stream().limit(3).mapToInt(game -> game.get("plies").size()).sum();
    for (String file : List.of("t.spk", "t.pack")) {
      assertThat(data(file).get("positions").asInt()).isEqualTo(played).isGreaterThan(50);
      assertThat(data(file).get("games").asInt()).isEqualTo(3);
      assertThat(data(file).at("/shown/0/sfen").asText()).endsWith(" 6");
    }
    assertThat(arena.games().get(0).at("/plies/0")).as("all that a PGN needs").hasSize(10);
  }

  @SideBySide
  @Test
  void genfensIsAskedAgainWhenItsOpeningsAreUsedUp() {
    datagen("--positions 40 --out t.hcpe -genfens count=1 -concurrency 1");

    assertThat(arena.games().stream().map(game -> game.get("sfen")))
        .hasSize(2)
        .doesNotHaveDuplicates();
    assertThat(arena.games().get(0).get("book")).isEmpty();
  }

  @SideBySide
  @Test
  void multiPvReachesHcpe3AndItsExport() throws IOException {
    List<String> engine =
        ScriptedEngine.flags(
            "A",
            "go=say:info multipv 1 score cp 9 pv MOVE;say:info multipv 2 score cp 9 pv 7g7f;usual");

    datagen(
        engine,
        "--positions 1 --out t.hcpe3 --random-plies 0 -maxmoves 1 -concurrency 1 --scale 2");
    Kisen.run(folder, Arena.words("export run.jsonl --out again.hcpe3 --scale 2"));

    assertThat(Files.readAllBytes(folder.resolve("t.hcpe3")))
        .asHexString()
        .endsWith("2B16" + "1200" + "0200" + "2B16FF7F" + "3B1EFF7F");
    assertThat(folder.resolve("again.hcpe3")).hasSameBinaryContentAs(folder.resolve("t.hcpe3"));
  }

  @SideBySide
  @Test
  void aRunThatGetsNoPositionsStops() {
    Kisen run =
        datagen(
            ScriptedEngine.flags("A", "go=say:bestmove resign"),
            "--positions 1 --out t.bin -concurrency 1");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("100 games in a row gave no position");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --out t.bin                                      | needs --positions and --out
          --positions 1.5 --out t.bin                      | --positions 1.5: expected a whole number
          --positions 0 --out t.bin                        | --positions 0: expected a whole number
          --positions 9 --out old.bin                      | old.bin exists. Name another file, or give --append
          --positions 9 --out t.bin --out t.bin.gz         | would pass for a packed file
          --positions 9 --out t.spk --format hcpe          | would pass for the spk format
          --positions 9 --out t.pack --skip check          | pack cannot mark a position as left out
          --positions 9 --out t.spk --unique -quiet        | spk cannot mark a position as left out
          --positions 9 --out t.spk -openings file=old.bin | line 1: spk holds only games from the even start
          --positions 9 --out t.spk -openings start=2      | The built-in book will not do: spk holds only
          --positions 9 --out t.bin --skip checks          | --skip checks: expected one of check, capture
          --positions 9 --out t.bin --scale 0              | --scale 0: expected a number from
          --positions 9 --out t.bin -rounds 5              | leave out -rounds
          --positions 9 --out t.bin -games 2               | plays each opening once
          --positions 9 --out t.bin -sprt elo0=0 elo1=5    | takes no -sprt
          --positions 9 --out t.bin -engine cmd=x          | takes one engine
          --positions 9 --out t.bin -concurrency all       | from 1 to 1024, or auto
          """)
  void whatCannotWorkIsRefusedBeforePlay(String flags, String message) {
    arena.write("old.bin", "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2");

    Kisen run = datagen(ScriptedEngine.flags("A"), flags);

    assertThat(run.err()).contains(message);
    assertThat(run.status()).isEqualTo(2);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("book.sfen", "old.bin");
  }
}

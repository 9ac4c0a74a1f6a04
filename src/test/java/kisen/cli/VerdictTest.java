package kisen.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs in which a careless runner would reach a wrong verdict, or learn from a wrong score. */
class VerdictTest {
  private static final String SPRT = "-sprt elo0=0 elo1=200";

  private Arena arena;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    arena = new Arena(folder);
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @ValueSource(strings = {"nodes=1", "tc=60"})
  void repeatedWinsCountButBringNoVerdict(String control) {
    arena.engine("A", control).engine("B", control, "go=say:bestmove resign");

    Kisen run = arena.play(SPRT);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("keep repeating", "Use a larger book");
    assertThat(run.out()).contains("effective count: 1.0").doesNotContain("was accepted");
    JsonNode json = arena.report();
    assertThat(json.get("verdict").isNull()).isTrue();
    assertThat(json.get("wins").asInt()).isEqualTo(42);
    assertThat(json.get("repeats").asInt()).isEqualTo(20);
  }

  @SideBySide
  @ParameterizedTest(name = "with \"{0}\"")
  @CsvSource({"'', 1, null", "faults=count, 0, H1"})
  void theOpponentsFaultsPassNoPatchUnlessAsked(String key, int status, String verdict) {
    arena.distinctOpenings().engine("A", "nodes=1");
    arena.engine("B", "nodes=1", "usinewgame=recount", "go#2=say:bestmove win");

    Kisen run = arena.play(SPRT + " " + key);

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out()).contains("The faults of B decided the test", "Without faults: no games");
    assertThat(run.out().contains("H1 was accepted")).isEqualTo(status == 0);
    assertThat(arena.report().get("verdict").asText()).isEqualTo(verdict);
    assertThat(arena.resume("").status()).isEqualTo(status);
  }

  @SideBySide
  @Test
  void anEngineThatNeverGetsReadyLeavesNoFileAndNoScore() {
    arena.engine("A", "nodes=1").engine("B", "nodes=1", "isready=complain:no nn.bin;exit");

    Kisen run = arena.play("-rounds 1 -pgnout file=games.pgn -kifout dir=kif");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("Engine \"B\" cannot start", "no nn.bin");
    assertThat(arena.folder).isDirectoryNotContaining("glob:**{.jsonl*,.pgn,kif}");
  }

  @SideBySide
  @Test
  void theForfeitsThatEndARunArePlayedByAResume() {
    arena.engine("A", "nodes=1").engine("B", "nodes=1", "go=needs:mended;usual");
    Kisen broken = arena.play("-rounds 4");
    arena.write("mended", "");

    Kisen resumed = arena.resume("");

    assertThat(broken.status()).isEqualTo(1);
    assertThat(Arena.endings(resumed)).hasSize(8).containsOnly(Arena.DRAW);
    assertThat(resumed.out()).contains("Faults of B: none");
  }

  @SideBySide
  @Test
  void aBoundIsNoLabelAndNoScoreIsWorseThanAMate() {
    arena.engine("A", "nodes=1", "go=say:info score cp -32306;usual");
    arena.engine("B", "nodes=1", "go=say:info score cp -9000 upperbound;usual");

    arena.playPair("-games 1 -dataout file=live");
    Kisen.run(arena.folder, "export", Arena.JOURNAL, "--format", "psv", "--out", "later");
    Kisen.run(arena.folder, "export", Arena.JOURNAL, "--format", "pgn", "--out", "pgn");

    assertThat(arena.read("pgn")).contains("{-90.00/");
    // A's six scores alone, each as -31000, lowest byte first.
    assertThat(arena.folder.resolve("live"))
        .hasSameBinaryContentAs(arena.folder.resolve("later"))
        .content(ISO_8859_1)
        .matches("(?s)(.{32}\\xe8\\x86.{6}){6}");
  }

  @SideBySide
  @Test
  void aBoundEndsNoGame() {
    arena
        .engine("A", "nodes=1")
        .engine("B", "nodes=1", "go=say:info score cp -9000 lowerbound;usual");

    assertThat(Arena.endings(arena.playPair("-resign movecount=1 score=600")))
        .containsOnly(Arena.DRAW);
  }

  @SideBySide
  @Test
  void theEngineIsToldThePlyAtWhichEachGameIsDrawn() {
    arena.write("book.sfen", "startpos\nstartpos moves 7g7f 3c3d 2g2f 8c8d\n");
    String usi = "usi=say:option name MaxMovesToDraw type spin default 0 min 0 max 100000\nusiok";
    arena.engine("A", "nodes=1 option.MaxMovesToDraw=4", usi);
    arena.engine("B", "nodes=1 option.MaxMovesToDraw=3", usi);

    Kisen run = arena.play("-rounds 2 -maxmoves 4");

    assertThat(arena.received("A", "").stream().filter(line -> line.matches("(set|isready).*")))
        .containsExactly(
            "setoption name MaxMovesToDraw value 4",
            "isready",
            "isready",
            "setoption name MaxMovesToDraw value 8",
            "isready",
            "isready");
    assertThat(run.err()).containsOnlyOnce("takes the game for drawn").contains("\"B\" takes");
  }

  @Test
  void boundsThatMirrorEachOtherGiveLevelResultsAnLlrOfZero() {
    String args = "stats --pairs 0,0,1000000000,0,0 --elo0 -4000 --elo1 4000 --model logistic";

    assertThat(Kisen.run(arena.folder, Arena.words(args)).out()).contains("LLR: 0.00 ");
  }
}

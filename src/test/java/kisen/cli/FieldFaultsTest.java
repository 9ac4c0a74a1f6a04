package kisen.cli;

import static kisen.cli.Arena.DRAW;
import static kisen.cli.Arena.endings;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.usi.ScriptedEngine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Faults that users have reported against other runners. Those of crashes, pondering, stopping and
 * resuming are with the other tests of their kind.
 */
class FieldFaultsTest {
  private static final String START = "position startpos";

  private Arena arena;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    arena = new Arena(folder);
  }

  @SideBySide
  @Test
  void talkativeEnginesDoNotLoseOnTime() {
    String info = "info depth 9 score cp 1 nodes 99 pv MOVE NEXT\n".repeat(50);
    arena.engine("A", "", "go=sleep:5;say:" + info + "bestmove MOVE");
    arena.engine("B", "", "go=sleep:5;say:" + info + "bestmove MOVE");

    Kisen run = arena.play("-each tc=5+0.01 -rounds 4 -concurrency 2");

    assertThat(endings(run)).hasSize(8).containsOnly(DRAW);
    for (var game : arena.games()) {
      assertThat(game.get("plies")).allMatch(ply -> ply.get(1).asLong() >= 5000);
    }
  }

  @SideBySide
  @Test
  void theIncrementIsCountedOnce() {
    arena.engine("A", "tc=60+5").engine("B", "tc=60+5").playPair("");

    assertThat(arena.received("A", "go").get(0))
        .isEqualTo("go btime 60000 wtime 60000 binc 5000 winc 5000");
    var firstPly = arena.games().get(0).get("plies").get(0);
    assertThat(firstPly.get(1).asLong() / 1000 + firstPly.get(2).asLong())
        .isBetween(64_999L, 65_000L);
  }

  @SideBySide
  @Test
  void aReplyWithinTheMarginStands() {
    arena.engine("A", "nodes=1");
    arena.engine("B", "tc=0.2+0.1 timemargin=30000", "go#1=sleep:450;usual");

    assertThat(endings(arena.playPair(""))).containsExactly(DRAW, DRAW);
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "'tc=0,10', go btime 0 wtime 0 byoyomi 10000",
    "tc=10+1, go btime \\d+ wtime \\d+ binc (1000 winc 0|0 winc 1000)"
  })
  void eachEngineGetsItsOwnClockInBothColours(String clockOfA, String goOfA) {
    arena.engine("A", clockOfA).engine("B", "tc=0,30").playPair("");

    assertThat(arena.received("A", "go")).hasSize(12).allMatch(go -> go.matches(goOfA));
    assertThat(arena.received("B", "go"))
        .hasSize(12)
        .allMatch(go -> go.matches("go btime \\d+ wtime \\d+ byoyomi 30000"));
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @CsvSource({"skip:21", "skip:21;sleep:200;skip:2;sleep:200"})
  void aLateReplyLosesOnTimeAndDoesNotReachTheNextGame(String delay) {
    arena.engine("A", "nodes=1").engine("B", "tc=20+0", "once:go=" + delay + ";usual");

    assertThat(endings(arena.playPair(""))).containsExactly("Gote loses on time", DRAW);
    assertThat(arena.games().get(0).get("plies")).hasSize(1);
  }

  @SideBySide
  @Test
  void slowLoadingIsNoHangAndCostsNoTime() {
    arena.engine("A", "tc=10+0").engine("B", "tc=10+0", "isready#1=sleep:100;skip:20;usual");

    assertThat(endings(arena.playPair(Arena.NO_PING_LIMIT))).containsExactly(DRAW, DRAW);
    assertThat(arena.received("A", "go").get(0)).isEqualTo("go btime 10000 wtime 10000 byoyomi 0");
    assertThat(arena.received("B", "go").get(0)).endsWith("wtime 10000 byoyomi 0");
  }

  @SideBySide
  @Test
  void aMissingProgramIsNamedAndScoresNothing() {
    Kisen run = arena.engine("A", "nodes=1").play("-engine cmd=./B nodes=1 -rounds 1");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .containsPattern("Engine \"\\..B\" cannot start: there is no such program");
    assertThat(run.out()).isEmpty();
  }

  @SideBySide
  @ParameterizedTest(name = "{0} {1}")
  @CsvSource({"cmd=./eng 2/run, name=B", "cmd=run, dir=eng 2"})
  void aSpaceInAPathStartsNoOtherProgram(String first, String second) {
    arena.script("eng", "touch wrong", List.of());
    arena.script("eng 2/run", "exec \"$@\"", ScriptedEngine.command("start=touch:right"));
    var arguments = new ArrayList<>(arena.engine("A", "").arguments("-each nodes=1 -rounds 1"));
    arguments.addAll(List.of("-engine", first, second));

    assertThat(endings(Kisen.run(arena.folder, arguments))).containsExactly(DRAW, DRAW);
    assertThat(arena.folder.resolve("eng 2/right")).exists();
    assertThat(arena.folder.resolve("wrong")).doesNotExist();
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @CsvSource({"encoding=windows-31j, 将棋", "encoding=UTF-8, \uFFFD\uFFFD\uFFFD\uFFFD"})
  void shiftJisIsReadAsTheEncodingSays(String encoding, String name) {
    String inName = "usi=hex:6964206e616d65208fab8afb0a;say:usiok";
    String inInfo = "go=hex:696e666f20737472696e67208fab8afb0a;usual";
    var arguments = new ArrayList<>(arena.engine("A", "").arguments("-each nodes=1 -rounds 1"));
    arguments.addAll(ScriptedEngine.flags("B", inName, inInfo));
    arguments.set(arguments.indexOf("name=B"), encoding);

    Kisen run = Kisen.run(arena.folder, arguments);

    assertThat(run.out()).contains("Finished game 1 (A vs " + name + "): 1/2-1/2 {" + DRAW + "}");
  }

  @SideBySide
  @Test
  void mateMinusZeroIsALostPosition() {
    arena.engine("A", "nodes=1").engine("B", "nodes=1", "go=say:info score mate -0;usual");

    assertThat(endings(arena.playPair("-resign movecount=1 score=600")))
        .containsExactly("Sente wins by adjudication", "Gote wins by adjudication");
  }

  @SideBySide
  @Test
  void enginesGetTheWholeHistoryAndARepetitionEndsTheGame() {
    Kisen run = arena.engine("A", "nodes=1").engine("B", "nodes=1").playPair("");

    assertThat(endings(run)).containsExactly(DRAW, DRAW);
    assertThat(arena.games().get(0).get("plies")).hasSize(12);
    assertThat(arena.received("B", "position").get(5))
        .isEqualTo(START + " moves" + " 5i5h 5a5b 5h5i 5b5a".repeat(2) + " 5i5h 5a5b 5h5i");
  }

  @SideBySide
  @Test
  void senteCanCompleteARepetitionToo() {
    String moves = "moves=7g7f" + " 5a5b 5i5h 5b5a 5h5i".repeat(3);

    Kisen run = arena.engine("A", "nodes=1", moves).engine("B", "nodes=1", moves).playPair("");

    assertThat(endings(run)).containsExactly(DRAW, DRAW);
    assertThat(arena.games().get(0).get("plies")).hasSize(13);
  }

  /** Sente has ten pieces worth 18 points in the zone, and ten pawns in hand. */
  @SideBySide
  @ParameterizedTest(name = "-impasse {0} {1}")
  @CsvSource({
    "27, , CSARule27, Sente wins by impasse",
    "24, , CSARule24, Draw by impasse",
    "24, option.EnteringKingRule=CSARule27, CSARule27, Draw by impasse"
  })
  void theEngineIsToldTheRefereesDeclarationRule(
      String rule, String setting, String sent, String ending) {
    arena.write("book.sfen", "sfen RB2K4/GGGGSSSS1/9/9/9/9/9/9/4k4 b 10P 1\n");
    String usi =
        "usi=say:option name EnteringKingRule type combo default CSARule27"
            + " var CSARule24 var CSARule27\nusiok";
    arena.engine("A", setting == null ? "" : setting, usi, "go=say:bestmove win").engine("B", "");

    Kisen run = arena.playPair("-each nodes=1 -games 1 -impasse " + rule);

    assertThat(endings(run)).containsExactly(ending);
    assertThat(arena.received("A", "setoption"))
        .containsExactly("setoption name EnteringKingRule value " + sent);
  }

  @SideBySide
  @Test
  void aBookWithWindowsLineEndsGivesTheSameGames() {
    arena.write(
        "book.sfen", "startpos moves 7g7f 3c3d 2g2f 8c8d\r\n" + START.substring(9) + "\r\n");

    Kisen run = arena.engine("A", "nodes=1").engine("B", "nodes=1").play("-rounds 2");

    assertThat(endings(run)).hasSize(4).containsOnly(DRAW);
    // A carriage return would end a line early, and the rest would be logged as another.
    assertThat(arena.received("A", "")).allMatch(line -> line.matches("[a-z].*"));
    assertThat(arena.received("A", "position"))
        .contains(START + " moves 7g7f 3c3d 2g2f 8c8d 5i5h 5a5b", START + " moves 5i5h 5a5b");
  }

  @SideBySide
  @Test
  void aRunOfLossesEndsAnSprtButOnePairDoesNot() {
    arena.distinctOpenings().engine("A", "tc=60", "go=say:bestmove resign").engine("B", "tc=60");

    Kisen run = arena.play("-rounds 500 -sprt elo0=-1500 elo1=-500 alpha=0.05 beta=0.05");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("H0 was accepted").doesNotContain("NaN");
    assertThat(endings(run)).hasSizeBetween(4, 998);
  }
}

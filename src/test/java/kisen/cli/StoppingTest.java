package kisen.cli;

import static kisen.cli.Arena.DRAW;
import static kisen.cli.Arena.endings;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import kisen.Needs;
import kisen.Unix;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Signals and failing streams, met by a real kisen process with 64 MB of heap. */
@Needs(Unix.SIGNALS)
class StoppingTest {
  /** Its child ignores SIGINT, as all that a script runs in the background do. */
  private static final String WRAPPER = "sleep 120 & echo $! >>pids\n\"$@\"";

  /** The engine reads nothing more from its ninth search on, which is in its second game. */
  private static final String HANGS_IN_GAME_2 = "once:go#9=touch:searching;hang";

  private Arena arena;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    arena = new Arena(folder);
  }

  @AfterEach
  void endWhatAFailureLeft() {
    arena.processes().forEach(ProcessHandle::destroyForcibly);
  }

  @SideBySide
  @ParameterizedTest(name = "SIG{0}, to the engines too: {1}")
  @CsvSource({"INT, true", "INT, false", "TERM, true", "TERM, false", "HUP, true"})
  void aSignalEndsALongSearchScoresNothingAndLeavesNoProcess(String signal, boolean group)
      throws Exception {
    arena.engine("A", "st=60", "quit=nothing", "eof=hang");
    arena.wrapped("B", "st=60", WRAPPER, HANGS_IN_GAME_2);

    Kisen run = stopWhen("searching", signal, group, "-rounds 2 -pgnout file=games.pgn");

    assertThat(run.status()).isEqualTo(130);
    assertThat(endings(run)).containsExactly(DRAW);
    assertThat(run.out()).contains("Results of A vs B").doesNotContain("Finished match");
    assertThat(run.err()).endsWith("To go on: kisen resume run.jsonl\n").doesNotContain("Warning");
    assertThat(arena.gameNumbers()).containsExactly(1);

    arena.awaitNoProcessLeft();
  }

  @SideBySide
  @Test
  void aSearchingEngineIsAskedToStopAndQuit() throws Exception {
    arena
        .engine("A", "st=60", "go=touch:searching", "stop=say:bestmove resign")
        .engine("B", "st=60");

    Kisen run = stopWhen("searching", "INT", false, "-rounds 1");

    assertThat(arena.received("A", "")).endsWith("go movetime 60000", "stop", "quit");
    assertThat(endings(run)).isEmpty();
    assertThat(arena.gameNumbers()).isEmpty();
  }

  @SideBySide
  @ParameterizedTest(name = "to the engines too: {0}")
  @ValueSource(booleans = {true, false})
  void ctrlCDuringTheHandshakeBlamesNobodyAndLeavesNothing(boolean group) throws Exception {
    arena.engine("A", "nodes=1").wrapped("B", "nodes=1", WRAPPER, "usi=sleep:2000;touch:late;hang");

    Kisen run = stopWhen("late", "INT", group, "-rounds 1");

    assertThat(run.status()).isEqualTo(130);
    assertThat(run.err()).isEqualTo("Error: Interrupted while the engines were starting.\n");
    assertThat(arena.folder).isDirectoryNotContaining("glob:**.jsonl*");
    arena.awaitNoProcessLeft();
  }

  @SideBySide
  @ParameterizedTest(name = "SIG{0}")
  @ValueSource(strings = {"INT", "KILL"})
  void aRunStoppedInMidPairResumesToEachGameOnce(String signal) throws Exception {
    arena.engine("A", "tc=60", "eof=hang").wrapped("B", "tc=60", WRAPPER, HANGS_IN_GAME_2);
    arena.write("games.pgn", "; before\n");
    String flags = "-rounds 5 -concurrency 4 -pgnout file=games.pgn -epdout file=ends.epd";
    stopWhen("searching", signal, false, flags);
    String firstPart = arena.read("games.pgn") + "; since\n";
    arena.write("games.pgn", firstPart);
    int saved = arena.gameNumbers().size();

    Kisen resumed = arena.resume("");

    assertThat(endings(resumed)).hasSize(10 - saved);
    assertThat(resumed.out()).contains("Games: 10, Wins: 0, Losses: 0, Draws: 10");
    assertThat(arena.read("games.pgn")).startsWith(firstPart);
    assertThat(arena.read("ends.epd")).hasLineCount(10);
    assertEachGameOnce(10);
    arena.awaitNoProcessLeft();
  }

  @SideBySide
  @Test
  void enginesOfARunKilledInTheHandshakeAreEndedByTheNextRun() throws Exception {
    arena.engine("A", "nodes=1", "once:usi=touch:loading;hang").engine("B", "nodes=1");
    stopWhen("loading", "KILL", false, "-rounds 1");
    assertThat(arena.processes()).isNotEmpty();

    assertThat(endings(arena.playPair(""))).containsExactly(DRAW, DRAW);
  }

  @SideBySide
  @Test
  void aSecondKisenIsRefusedTheJournalAndHarmsNothing() throws Exception {
    arena.engine("A", "nodes=1", "go#1=touch:searching;await:refused;usual").engine("B", "nodes=1");
    try (var first = new KisenProcess(arena, arena.arguments("-rounds 1"))) {
      arena.awaitFile("searching");

      Kisen second = arena.resume("");
      arena.write("refused", "");

      assertThat(second.status()).isEqualTo(2);
      assertThat(second.err()).contains("run.jsonl is in use by another kisen");
      assertThat(endings(first.awaitExit())).containsExactly(DRAW, DRAW);
    }
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @CsvSource({"'tc=0,3', true", "nodes=1, false"})
  void aFrozenRunCostsNobodyAGame(String control, boolean isPlayedAgain) throws Exception {
    arena.engine("A", control, "once:go=touch:searching;await:thawed;usual").engine("B", control);
    try (var kisen = new KisenProcess(arena, arena.arguments("-rounds 1 -stall-ms 3000"))) {
      arena.awaitFile("searching");
      kisen.signal("STOP", true);
      Thread.sleep(3500);
      arena.write("thawed", "");
      kisen.signal("CONT", true);

      Kisen run = kisen.awaitExit();

      assertThat(endings(run)).containsExactly(DRAW, DRAW);
      assertThat(run.err().contains("frozen during game 1")).isEqualTo(isPlayedAgain);
    }
  }

  @SideBySide
  @Test
  void aBlockedOutputCannotHoldUpCtrlC() throws Exception {
    arena.engine("A", "st=60", "eof=hang").wrapped("B", "st=60", WRAPPER, HANGS_IN_GAME_2);
    String fillThePipe = "head -c 65536 /dev/zero; exec \"$@\"";
    try (var kisen = new KisenProcess(arena, fillThePipe, arena.arguments("-rounds 2"))) {
      arena.awaitFile("searching");
      kisen.signal("INT", false);

      assertThat(kisen.awaitExit().status()).isEqualTo(130);
      arena.awaitNoProcessLeft();
    }
  }

  @SideBySide
  @Test
  void aClosedOutputStopsTheRun() throws Exception {
    arena.engine("A", "tc=60", "go#9=touch:searching;await:closed;usual").engine("B", "tc=60");
    try (var kisen =
        new KisenProcess(arena, "exec \"$@\"", arena.arguments("-sprt elo0=0 elo1=1"))) {
      arena.awaitFile("searching");
      kisen.closeOutput();
      arena.write("closed", "");

      Kisen run = kisen.awaitExit();

      assertThat(run.status()).isEqualTo(1);
      assertThat(run.err()).contains("To go on:", "Error: Cannot write to standard output");
      assertThat(arena.gameNumbers()).startsWith(1);
      arena.awaitNoProcessLeft();
    }
  }

  /**
   * A limit on the size of files, in blocks of 512 bytes, stands in for a disk that fills up. The
   * engines are short scripts, so that the run's copies of them fit whatever the JDK.
   */
  @SideBySide
  @ParameterizedTest(name = "{2}")
  @CsvSource({
    "ulimit -f 30; exec \"$@\" >/dev/null, 0, the journal",
    "ulimit -f 30; exec \"$@\" >/dev/null, 15200, the PGN file",
    "exec \"$@\" >/dev/full, 0, to standard output"
  })
  void aFullDiskStopsTheRunAndAResumeFinishesIt(String script, int pgnBytes, String what)
      throws Exception {
    for (String name : List.of("A", "B")) {
      arena.wrapped(name, "tc=60", "exec \"$@\"", "log=/dev/null");
    }
    arena.write("games.pgn", "\n".repeat(pgnBytes));
    List<String> arguments = arena.arguments("-rounds 20 -pgnout file=games.pgn min=true");
    try (var kisen = new KisenProcess(arena, script, arguments)) {
      Kisen run = kisen.awaitExit();

      assertThat(run.status()).isEqualTo(1);
      assertThat(run.err()).contains("Error: Cannot write " + what).doesNotContain("\tat ");
      assertThat(arena.read(Arena.JOURNAL)).endsWith("}\n");
      arena.awaitNoProcessLeft();
    }

    assertThat(arena.resume("").status()).isZero();
    assertEachGameOnce(40);
  }

  @SideBySide
  @Test
  void moreGamesAtOnceThanTheSystemHasFilesForAreRefused() throws Exception {
    arena.engine("A", "tc=60").engine("B", "tc=60");
    List<String> arguments = arena.arguments("-rounds 100 -concurrency 100");
    try (var kisen = new KisenProcess(arena, "ulimit -n 500; exec \"$@\" >out", arguments)) {
      Kisen run = kisen.awaitExit();

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("100 games at once need 664 open files", "allows 500");
      assertThat(arena.starts("A")).isZero();
    }
  }

  @SideBySide
  @Test
  void endlessLinesTakeNoMemory() throws Exception {
    arena
        .engine("A", "nodes=1")
        .engine("B", "nodes=1", "go#1=ramble:128;ramble-errors:128;say:;usual");
    try (var kisen = new KisenProcess(arena, arena.arguments("-rounds 1"))) {
      assertThat(endings(kisen.awaitExit())).containsExactly(DRAW, DRAW);
    }
  }

  @SideBySide
  @Test
  void aHugeLineIsRefusedWithoutRunningOutOfMemory() throws Exception {
    try (var file = new RandomAccessFile(arena.folder.resolve("huge").toFile(), "rw")) {
      file.setLength(1L << 32);
    }
    try (var kisen = new KisenProcess(arena, List.of("resume", "huge"))) {
      Kisen run = kisen.awaitExit();

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("huge: line 1 is longer than");
    }
  }

  private Kisen stopWhen(String file, String signal, boolean group, String flags) throws Exception {
    try (var kisen = new KisenProcess(arena, arena.arguments(flags))) {
      arena.awaitFile(file);
      kisen.signal(signal, group);
      return kisen.awaitExit();
    }
  }

  private void assertEachGameOnce(int games) {
    List<Integer> numbers = IntStream.rangeClosed(1, games).boxed().toList();
    assertThat(arena.gameNumbers()).containsExactlyInAnyOrderElementsOf(numbers);
    assertThat(arena.numbersInPgn()).containsExactlyInAnyOrderElementsOf(numbers);
  }
}

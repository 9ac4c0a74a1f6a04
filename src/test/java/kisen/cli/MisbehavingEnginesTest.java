package kisen.cli;

import static kisen.cli.Arena.DRAW;
import static kisen.cli.Arena.endings;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import kisen.Unix;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** B misbehaves, and is gote in game 1. A is sound, and must never be blamed or restarted. */
class MisbehavingEnginesTest {
  private Arena arena;

  @BeforeEach
  void addTheSoundEngine(@TempDir Path folder) {
    arena = new Arena(folder).engine("A", "nodes=1");
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """

          once:usinewgame=exit:0 | Gote disconnects | exited with status 0
          once:position=exit     | Gote disconnects | exited with status 1
          once:go#2=exit         | Gote disconnects | exited with status 1
          once:go=hex:626573;exit| Gote disconnects | exited with status 1
          once:go=close;hang     | Gote disconnects | closed its pipes
          once:usinewgame=outwait;hang | Gote's connection stalls | did not move within 600 s
          once:go#2=outwait            | Gote's connection stalls | did not move within 600 s
          once:go=outwait;flood        | Gote's connection stalls | did not move within 600 s
          once:go=outwait;ramble       | Gote's connection stalls | did not move within 600 s
          once:go=say:bestmove 5a5c   | Gote makes an illegal move | sent "5a5c", which cannot be played
          once:go=say:bestmove (none) | Gote makes an illegal move | sent "(none)", which cannot be played
          once:go=say:bestmove        | Gote makes an illegal move | sent "", which cannot be played
          """)
  void aFaultLosesOneGameAndTheEngineIsStartedAgain(String rule, String ending, String cause) {
    if (rule.contains("close")) {
      Unix.CLOSABLE_STDOUT.require();
    }
    Kisen run = arena.engine("B", "depth=5", rule).playPair(Arena.NO_PING_LIMIT);

    assertThat(endings(run)).containsExactly(ending, DRAW);
    assertThat(run.err()).contains("Engine \"B\" forfeits game 1: it " + cause);
    assertThat(run.out()).contains("Faults of A: none");
    assertThat(arena.starts("A")).isEqualTo(1);
    assertThat(arena.starts("B")).isEqualTo(2);
    assertThat(arena.received("A", "isready")).hasSizeLessThanOrEqualTo(2);
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "once:isready#2=exit:3, Sente disconnects",
    "once:isready#2=outwait;hang, Sente's connection stalls",
    "once:isready#2=outwait;flood, Sente's connection stalls",
    "once:gameover=exit, Sente disconnects",
    "once:gameover=outwait;hang, Sente's connection stalls"
  })
  void aFaultBetweenGamesLosesTheNextOne(String rule, String ending) {
    Kisen run = arena.engine("B", "nodes=1", rule).play("-rounds 2 " + Arena.NO_PING_LIMIT);

    assertThat(endings(run)).containsExactly(DRAW, ending, DRAW, DRAW);
    assertThat(arena.starts("A")).isEqualTo(1);
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          start=complain:no network;exit:7 | 30000 | exited with status 7. Its last output: no network
          usi=say:bad option;exit          | 30000 | exited with status 1. Its last output: bad option
          usi=outwait                      | 90000 | did not answer usi with usiok within 90 s.
          """)
  void anEngineThatFailsTheHandshakeStopsTheRun(String rule, String limit, String cause) {
    Kisen run =
        arena
            .engine("B", "nodes=1", rule)
            .play("-rounds 1 -startup-ms " + limit + " " + Arena.NO_PING_LIMIT);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).isEqualTo("Error: Engine \"B\" cannot start: it " + cause + "\n");
    assertThat(run.out()).isEmpty();
    assertThat(arena.folder).isDirectoryNotContaining("glob:**.jsonl*");
    arena.awaitNoProcessLeft();
  }

  @SideBySide
  @Test
  void anEngineThatNeverMovesStopsTheRunAfterFiveGamesAndIsQuotedOnce() {
    arena.engine("B", "nodes=1", "go=complain:cannot load x\u001b[2J;exit");

    Kisen run = arena.play("-rounds 50");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .containsOnlyOnce("  | cannot load x\\u001b[2J\n")
        .endsWith(
            "Error: Engine \"B\" failed in 5 games in a row before making a move."
                + " They are not scored, and a resume plays them.\n");
    assertThat(run.err().lines().filter(line -> line.contains("forfeits game"))).hasSize(5);
    assertThat(endings(run)).isEmpty();
    assertThat(run.out()).contains("Faults of A: none");
  }

  @SideBySide
  @Test
  void anEngineThatStopsReadingCannotBlockAWrite() {
    arena.engine("B", "nodes=1 option.Long=" + "x".repeat(1 << 20), "usi=usual;outwait;hang");

    Kisen run = arena.play("-rounds 1 -startup-ms 6000000 " + Arena.NO_PING_LIMIT);

    assertThat(run.err())
        .contains("Engine \"B\" cannot start: it did not read its input within 6000 s");
    arena.awaitNoProcessLeft();
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @ValueSource(strings = {"hang", "flood", "flood-errors"})
  void anEngineThatIgnoresStopLosesOnTimeAndIsKilled(String rule) {
    Kisen run = arena.engine("B", "tc=0,30", "once:go=outwait;" + rule).playPair("");

    assertThat(endings(run)).containsExactly("Gote loses on time", DRAW);
    assertThat(arena.starts("B")).isEqualTo(2);
  }

  @SideBySide
  @Test
  void aMoveThatComesOnlyAfterStopIsDropped() {
    arena.engine("B", "tc=0,30", "once:go=skip:31", "stop=say:bestmove resign");

    Kisen run = arena.playPair("");

    assertThat(endings(run)).containsExactly("Gote loses on time", DRAW);
    assertThat(arena.games().get(0).get("plies")).hasSize(1);
  }

  @SideBySide
  @Test
  void anEngineThatIgnoresQuitIsKilled() {
    Kisen run =
        arena.engine("B", "nodes=1 restart=on", "quit=outwait;hang").playPair("-ping-ms 600000");

    assertThat(endings(run)).containsExactly(DRAW, DRAW);
    assertThat(arena.received("B", "quit")).hasSize(2);
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @ValueSource(
      strings = {
        "go=say:bestmove MOVE\nbestmove MOVE",
        "go#6=say:bestmove MOVE\nbestmove resign",
        "gameover=say:bestmove resign",
        "isready=say:bestmove resign\nreadyok",
        "isready=say:readyok\nbestmove resign",
        "usi=say:usiok\nbestmove resign"
      })
  void aMoveThatWasNotAskedForIsDroppedWithOneWarning(String rule) {
    Kisen run = arena.engine("B", "nodes=1", rule).play("-rounds 3 -concurrency 2");

    assertThat(endings(run)).hasSize(6).containsOnly(DRAW);
    assertThat(run.err()).containsOnlyOnce("Engine \"B\" sent a bestmove that was not asked for");
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @ValueSource(
      strings = {
        "go#2=flood:16;usual",
        "go#2=flood-errors:16;usual",
        "go#2=ramble:64;say:;usual",
        "go#2=ramble-errors:64;usual",
        "go#2=usual;flood:2",
        "usi=flood:2;usual",
        "isready=flood:2;usual",
        "go=hex:696e666f20737472696e6720ff00fe8fab8afbc30a;usual",
        "go=say:\n\nUnknown command\nbestmoves 1\n  bestmove\tMOVE \r",
        "usi=hex:efbbbf;say:usiok\r",
        "isready=say:\r\nreadyok\r"
      })
  void strangeOutputCostsNothing(String rule) {
    Kisen run = arena.engine("B", "nodes=1", rule).playPair("");

    assertThat(endings(run)).containsExactly(DRAW, DRAW);
    assertThat(run.err()).doesNotContain("Warning");
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "once:go#2=exit, Gote disconnects",
    "once:go#2=skip:601;hang, Gote's connection stalls"
  })
  void aWrappersChildThatKeepsThePipeIsKilledWithIt(String rule, String ending) {
    arena.wrapped("B", "nodes=1", "sleep 120 & echo $! >>pids\n\"$@\"", rule);

    assertThat(endings(arena.playPair(""))).containsExactly(ending, DRAW);
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "once:go#2=sleep:200;exit, Gote disconnects",
    "once:go#2=skip:601;hang, Gote's connection stalls",
    "once:stop=skip:61;hang, " + DRAW
  })
  void aDetachedChildThatKeepsThePipeCannotHoldUpTheRun(String rule, String ending) {
    String script = "(env -i sleep 120 & echo $! >>pids)\nexec \"$@\"";
    arena.wrapped("B", "nodes=1 ponder=" + (ending.equals(DRAW) ? "on" : "off"), script, rule);

    Kisen run = arena.play("-rounds 2 -ping-ms 60000");
    arena.processes().forEach(ProcessHandle::destroyForcibly);

    assertThat(endings(run)).containsExactly(ending, DRAW, DRAW, DRAW);
  }
}

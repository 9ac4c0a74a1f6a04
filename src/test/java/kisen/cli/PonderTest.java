package kisen.cli;

import static kisen.cli.Arena.DRAW;
import static kisen.cli.Arena.endings;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import kisen.Installed;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A ponders, and is sente in game 1. */
class PonderTest {
  private static final String RIGHT_GUESS = "go=usual";
  private static final String WRONG_GUESS = "go#1=say:bestmove MOVE ponder 1c1d";

  private Arena arena;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    arena = new Arena(folder);
  }

  @SideBySide
  @Test
  void onAHitTheClockRunsFromPonderhit() {
    arena.engine("A", "tc=3+0 ponder=on", "ponderhit#1=sleep:300;usual");
    arena.engine("B", "tc=60+0", "go#1=sleep:3500;usual");

    assertThat(endings(arena.playPair("-games 1"))).containsExactly(DRAW);

    JsonNode plies = arena.games().get(0).get("plies");
    long leftAfterFirst = plies.get(0).get(2).asLong();
    assertThat(afterTheFirstMove(3))
        .containsExactly(
            "moves 5i5h 5a5b",
            "go ponder btime " + leftAfterFirst + " wtime 60000 byoyomi 0",
            "ponderhit");
    assertThat(plies.get(2).get(1).asLong()).isGreaterThanOrEqualTo(300_000);
    assertThat(plies.get(2).get(2).asLong()).isLessThanOrEqualTo(leftAfterFirst - 300);
  }

  @SideBySide
  @Test
  void onAMissThePondersMoveIsDroppedAndTheClockRunsFromTheNewGo() {
    arena.engine("A", "tc=3+0 ponder=on", WRONG_GUESS, "stop=say:bestmove resign");
    arena.engine("B", "tc=60+0", "go#1=sleep:3500;usual");

    assertThat(endings(arena.playPair("-games 1"))).containsExactly(DRAW);

    JsonNode plies = arena.games().get(0).get("plies");
    String own = "btime " + plies.get(0).get(2);
    assertThat(afterTheFirstMove(5))
        .containsExactly(
            "moves 5i5h 1c1d",
            "go ponder " + own + " wtime 60000 byoyomi 0",
            "stop",
            "moves 5i5h 5a5b",
            "go " + own + " wtime " + plies.get(1).get(2) + " byoyomi 0");
  }

  @SideBySide
  @Test
  void anEarlyPonderGetsTheClocksAsTheyAreAtTheHit() {
    arena.engine("A", "tc=60+1 ponder=early").engine("B", "tc=90+2");

    assertThat(endings(arena.playPair("-games 1"))).containsExactly(DRAW);

    JsonNode plies = arena.games().get(0).get("plies");
    assertThat(afterTheFirstMove(4))
        .containsExactly(
            "moves 5i5h 5a5b",
            "go ponder",
            "ponderhit btime %s wtime %s binc 1000 winc 2000"
                .formatted(plies.get(0).get(2), plies.get(1).get(2)),
            "moves 5i5h 5a5b 5h5i 5b5a");
  }

  @SideBySide
  @Test
  void anEarlyPonderWithNoClockKeepsItsLimit() {
    arena.engine("A", "nodes=7 ponder=early").engine("B", "nodes=1");

    arena.playPair("-games 1");

    assertThat(afterTheFirstMove(3)).endsWith("go ponder nodes 7", "ponderhit");
  }

  @SideBySide
  @Test
  void aPonderIsStoppedBeforeTheResultIsSent() {
    arena.engine("A", "nodes=1 ponder=on").engine("B", "nodes=1", "go#1=say:bestmove resign");

    assertThat(endings(arena.playPair(""))).containsExactly("Gote resigns", DRAW);
    assertThat(afterTheFirstMove(5)).endsWith("stop", "gameover win", "isready");
  }

  @SideBySide
  @Test
  void anIllegalGuessIsNotPondered() {
    arena
        .engine("A", "nodes=1 ponder=on", "go=say:bestmove MOVE ponder 5a5e")
        .engine("B", "nodes=1");

    assertThat(endings(arena.playPair(""))).containsExactly(DRAW, DRAW);
    assertThat(arena.received("A", "go ponder")).isEmpty();
  }

  @SideBySide
  @ParameterizedTest(name = "{0}")
  @ValueSource(strings = {RIGHT_GUESS, WRONG_GUESS})
  void aMoveSentWhilePonderingBringsAWarningAndNothingElse(String guess) {
    arena.engine(
        "A", "tc=60+1 ponder=on", guess, "ponder=say:bestmove MOVE ponder NEXT;touch:sent");
    arena.engine("B", "tc=60+1", "go#1=await:sent;sleep:500;usual");

    Kisen run = arena.playPair("");

    assertThat(endings(run)).containsExactly(DRAW, DRAW);
    assertThat(run.err()).containsOnlyOnce("Warning: Engine \"A\" moved while pondering");
  }

  @SideBySide
  @Test
  void outputIsReadDuringAPonder() {
    arena.engine("A", "nodes=1 ponder=on", "ponder#1=flood:4;touch:flooded;usual");
    arena.engine("B", "nodes=1", "go#1=await:flooded;usual");

    assertThat(endings(arena.playPair(""))).containsExactly(DRAW, DRAW);
  }

  @SideBySide
  @ParameterizedTest(name = "{1}")
  @CsvSource({
    RIGHT_GUESS + ", once:ponder=exit, Sente disconnects",
    RIGHT_GUESS + ", once:ponderhit=exit, Sente disconnects",
    RIGHT_GUESS + ", once:ponderhit=hang, Sente loses on time",
    WRONG_GUESS + ", once:stop=exit, Sente disconnects",
    WRONG_GUESS + ", once:stop=nothing, Sente's connection stalls"
  })
  void aFaultInAPonderIsThePonderersOwn(String guess, String fault, String ending) {
    arena.engine("A", "tc=0,2 ponder=on", guess, fault).engine("B", "nodes=1 ponder=on");

    assertThat(endings(arena.playPair("-ping-ms 3000"))).containsExactly(ending, DRAW);
    assertThat(arena.starts("B")).isEqualTo(1);
  }

  @SideBySide
  @Test
  void fairyStockfishPlaysThroughHitsAndMisses() {
    String engine = " -engine cmd=" + Installed.program("fairy-stockfish");

    Kisen run =
        arena.playPair(
            (engine + engine + " -each tc=1+0.02 timemargin=30000 ponder=on -maxmoves 60")
                + " -log file=log engine=true");

    assertThat(endings(run)).hasSize(2);
    assertThat(run.err()).doesNotContain("forfeits", "pondering", "not asked for");
    assertThat(arena.read("log")).contains("Ponder value true", "ponderhit\n", " stop\n");
  }

  /** Returns the commands that followed A's first search, with the start position cut off. */
  private List<String> afterTheFirstMove(int count) {
    return arena.received("A", "").stream()
        .dropWhile(line -> !line.startsWith("go"))
        .skip(1)
        .limit(count)
        .map(line -> line.replaceFirst("^position.* (?=moves)", ""))
        .toList();
  }
}

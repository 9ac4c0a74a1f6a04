package kisen.sparring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class SparringEngineTest {
  private static final String ENTERED =
      "+R+B1G1G3/4K1S2/1+P+P3+P+P+P/9/9/9/9/4k4/9 b G2N2L5Prbg3s2n2l8p 1";

  private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
  private final SparringEngine engine =
      new SparringEngine(
          Path.of(""),
          new PrintStream(OutputStream.nullOutputStream(), false, UTF_8) {
            @Override
            public void print(String line) {
              replies.add(line.strip());
            }
          });

  @AfterEach
  void close() {
    engine.close();
  }

  private String await(String prefix) throws InterruptedException {
    String line = replies.take();
    while (!line.startsWith(prefix)) {
      line = replies.take();
    }
    return line;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "go nodes 100",
        "go depth 2",
        "go movetime 20",
        "go btime 1 wtime 1 binc 0 winc 0",
        "go btime 0 wtime 0 byoyomi 50",
        "go btime 400 wtime 400 byoyomi 0"
      })
  void everyKindOfLimitEndsTheSearch(String go) throws InterruptedException {
    engine.obey("position startpos moves 7g7f");
    engine.obey(go);

    assertThat(await("bestmove")).matches("bestmove [1-9][a-c][1-9][a-d]( ponder .*)?");
  }

  @ParameterizedTest
  @CsvSource({"go infinite, stop", "go ponder nodes 1, stop", "go ponder movetime 1, ponderhit"})
  void aHeldSearchSendsItsMoveOnlyWhenTold(String go, String order) throws InterruptedException {
    engine.obey("position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1");
    engine.obey(go);
    await("info");

    assertThat(replies.poll(50, TimeUnit.MILLISECONDS)).isNull();
    engine.obey(order);
    assertThat(await("bestmove")).matches("bestmove [1-9G].*");
  }

  @ParameterizedTest
  @CsvSource({"go depth 30, stop", "go ponder btime 0 wtime 0 byoyomi 40, ponderhit"})
  void aLongSearchHearsCommands(String go, String order) throws InterruptedException {
    engine.obey(go);
    await("info depth 3");
    engine.obey(order);

    assertThat(await("bestmove")).contains(" ponder ");
  }

  @ParameterizedTest
  @CsvSource({"CSARule27, bestmove win", "TryRule, bestmove 5b5a"})
  void winsByTheRuleInForce(String rule, String answer) throws InterruptedException {
    engine.obey("setoption name EnteringKingRule value " + rule);
    engine.obey("position sfen " + ENTERED);
    engine.obey("go depth 1");

    assertThat(await("bestmove")).isEqualTo(answer);
  }

  @ParameterizedTest
  @ValueSource(strings = {"CSARule24", "NoEnteringKing"})
  void playsOnWhenADeclarationWouldNotWin(String rule) throws InterruptedException {
    engine.obey("setoption name EnteringKingRule value " + rule);
    engine.obey("position sfen " + ENTERED);
    engine.obey("go depth 1");

    assertThat(await("bestmove")).doesNotContain("win");
  }

  @Test
  void saysThatItSolvesNoMatingProblems() {
    engine.obey("go mate 1000");

    assertThat(replies).containsExactly("checkmate notimplemented");
  }

  @Test
  void resignsWhenMated() throws InterruptedException {
    engine.obey("position sfen 4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1");
    engine.obey("go depth 3");

    assertThat(await("bestmove")).isEqualTo("bestmove resign");
  }
}

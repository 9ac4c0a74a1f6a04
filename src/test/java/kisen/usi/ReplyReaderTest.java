package kisen.usi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import kisen.game.Reply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.game.TimeControl;
import kisen.shogi.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplyReaderTest {
  private static final String FULL =
      "info depth 9 seldepth 12 score cp 35 nodes 5000000000 nps 700 hashfull 3 time 8 pv 7g7f 3c3d";

  @Test
  void readsEveryValueOfALine() throws IOException {
    assertThat(info("info depth 1 score cp 5", FULL))
        .isEqualTo(
            new SearchInfo(
                Score.centipawns(35), 9, 12, 5_000_000_000L, 700, 3, 8, "7g7f 3c3d", List.of()));
  }

  @Test
  void keepsTheLastExactWordOnEachFurtherLineIfAsked() {
    var collector = new InfoCollector(new EngineHost.Keep(false, null, true));
    var text = new StringBuilder();
    for (String line :
        List.of(
            "info multipv 3 score mate -2 pv 9g9f",
            "info multipv 2 score cp 1 pv 1g1f",
            "info multipv 2 score cp 2 pv 2g2f 8c8d",
            "info multipv 2 score cp 3 upperbound pv 3g3f",
            "info multipv 4 score cp 0",
            FULL)) {
      collector.note(text.length(), text.append(line).length());
    }
    collector.readNoted(text.toString().getBytes(UTF_8));

    assertThat(collector.toSearchInfo(List.of()).alternatives())
        .containsExactly(
            new SearchInfo.Alternative(Move.parse("2g2f"), Score.centipawns(2)),
            new SearchInfo.Alternative(Move.parse("9g9f"), Score.mated(2)));
  }

  @Test
  void gathersValuesThatComeOnSeparateLines() throws IOException {
    assertThat(info("info hashfull 3 nps 700", "info  time 8\tscore cp -4 depth 2", "info nodes 6"))
        .isEqualTo(new SearchInfo(Score.centipawns(-4), 2, -1, 6, 700, 3, 8, "", List.of()));
  }

  @ParameterizedTest(name = "score {0}")
  @CsvSource({
    "cp +17, CENTIPAWNS, 17",
    "cp -12.6, CENTIPAWNS, -12",
    "cp 99999999999, CENTIPAWNS, 1000000000",
    "mate 5, MATING, 5",
    "mate -4, MATED, 4",
    "mate +, MATING, 0",
    "mate -, MATED, 0",
    "mate +0, MATING, 0",
    "mate 0, MATED, 0",
    "mate -0, MATED, 0",
  })
  void readsEachFormOfScore(String text, Score.Unit kind, int value) throws IOException {
    assertThat(info("info score " + text + " depth 3").score()).isEqualTo(new Score(kind, value));
  }

  @ParameterizedTest
  @CsvSource({"score none", "score cp", "score mate x", "score", "nodes many", "currmove 7g7f"})
  void aValueThatMakesNoSenseLeavesTheRest(String text) throws IOException {
    SearchInfo info = info("info " + text + " depth 3");

    assertThat(info.score()).isNull();
    assertThat(info.depth()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "info depth 10 score cp 900 lowerbound",
    "info depth 10 score cp -900 upperbound",
    "info depth 10 seldepth 1 multipv 2 score cp -50 nodes 1 nps 1 hashfull 1 time 1 pv 1g1f",
    "info depth 10 currmove 2g2f",
    "info string depth 10 score cp 1",
    "information depth 10 score cp 1",
  })
  void theLastExactScoreOfTheBestLineStands(String later) throws IOException {
    SearchInfo info = info(FULL, later);

    assertThat(info.score()).isEqualTo(Score.centipawns(35));
    assertThat(info.depth()).isEqualTo(9);
    assertThat(info.pv()).isEqualTo("7g7f 3c3d");
  }

  @Test
  void aBoundIsKeptAsOneWhenThereIsNoOtherScore() throws IOException {
    assertThat(info("info score cp 1 lowerbound", "info score cp 2 upperbound").score())
        .isEqualTo(new Score(Score.Unit.CENTIPAWNS, 2, true));
  }

  /**
   * A matcher that backtracks takes years over the first, and overflows its stack on the second.
   */
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @ParameterizedTest
  @CsvSource({".*.*.*.*.*foo", "info (\\w|\\s)*!"})
  void noPatternIsSlowOrTooDeep(String pattern) throws IOException {
    String line = "info" + " x".repeat(4000);
    String output = line + "\n" + line + "foo!\nbestmove 7g7f\n";

    assertThat(read(output, 4096, pattern).info().lines()).containsExactly(line + "foo!");
  }

  @Test
  void keepsTheLinesThatMatch() throws IOException {
    assertThat(info("info string note 将棋", "info string other").lines())
        .containsExactly("info string note 将棋");
  }

  @Test
  void outlastsLongLinesAndLongSearches() throws IOException {
    SearchInfo info =
        info(FULL, "info string " + "x".repeat(300_000), "info nodes 7\n".repeat(20_000));

    assertThat(info.score()).isEqualTo(Score.centipawns(35));
    assertThat(info.nodes()).isEqualTo(7);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "bestmove 8h2b+ ponder 3a2b, MOVE, 8h2b+, 3a2b, ''",
    "'  bestmove  P*5e\r', MOVE, P*5e, '', ''",
    "bestmove 7g7f ponder (none), MOVE, 7g7f, '', ''",
    "bestmove resign, RESIGNATION, '', '', ''",
    "bestmove win, DECLARATION, '', '', ''",
    "bestmove (none), MOVE, '', '', (none)",
    "bestmove, MOVE, '', '', ''",
  })
  void readsEachFormOfBestmove(
      String line, Reply.Kind kind, String move, String expected, String text) throws IOException {
    Reply reply = read(line + "\n", 1);

    assertThat(reply)
        .extracting(Reply::kind, Reply::move, Reply::expected, Reply::text)
        .containsExactly(kind, Move.parse(move), Move.parse(expected), text);
  }

  /** Reads the lines, and checks that it makes no difference how the pipe cuts them up. */
  private static SearchInfo info(String... lines) throws IOException {
    String output = String.join("\n", lines) + "\nbestmove 7g7f\n";
    SearchInfo atOnce = read(output, Integer.MAX_VALUE).info();
    assertThat(read(output, 7).info()).isEqualTo(atOnce);
    return atOnce;
  }

  private static Reply read(String output, int bytesPerRead) throws IOException {
    return read(output, bytesPerRead, "^info string note");
  }

  private static Reply read(String output, int bytesPerRead, String pattern) throws IOException {
    var pipe =
        new ByteArrayInputStream(output.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, Math.min(length, bytesPerRead));
          }

          @Override
          public synchronized int available() {
            return 0;
          }
        };
    var reader =
        new ReplyReader(
            new LineReader(new BufferedInputStream(pipe), UTF_8, null, TrafficListener.Pipe.STDOUT),
            Engines.config(new TimeControl.Nodes(1), true),
            new EngineHost.Keep(true, pattern),
            Ticker.SYSTEM);
    reader.awaitBestmove();
    return reader.reply(System.nanoTime());
  }
}

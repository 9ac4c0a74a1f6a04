package kisen.usi;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import kisen.book.Opening;
import kisen.game.Clocks;
import kisen.game.GameClock;
import kisen.game.TimeControl;
import kisen.shogi.Move;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SearchCommandTest {
  private static final String POSITION = "position startpos";
  private static final TimeControl FISCHER =
      new TimeControl.Fischer(ofSeconds(10), ofSeconds(1), 0);
  private static final TimeControl BYOYOMI = new TimeControl.Byoyomi(ZERO, ofSeconds(3));
  private static final TimeControl MOVE_TIME = new TimeControl.MoveTime(ofMillis(250));
  private static final TimeControl NODES = new TimeControl.Nodes(5000);

  static List<Arguments> limits() {
    var suddenDeath = new TimeControl.Fischer(ofSeconds(60), ZERO, 0);
    var incrementOnly = new TimeControl.Fischer(ZERO, ofSeconds(1), 0);
    return List.of(
        arguments(FISCHER, FISCHER, "go btime 10000 wtime 10000 binc 1000 winc 1000"),
        arguments(incrementOnly, incrementOnly, "go btime 1 wtime 1 binc 1000 winc 1000"),
        arguments(suddenDeath, suddenDeath, "go btime 60000 wtime 60000 byoyomi 0"),
        arguments(FISCHER, BYOYOMI, "go btime 10000 wtime 0 byoyomi 3000"),
        arguments(BYOYOMI, FISCHER, "go btime 1 wtime 10000 binc 0 winc 1000"),
        arguments(FISCHER, MOVE_TIME, "go movetime 250"),
        arguments(FISCHER, NODES, "go nodes 5000"),
        arguments(FISCHER, new TimeControl.Depth(8), "go depth 8"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("limits")
  void goteIsSentItsOwnKindOfLimit(TimeControl sente, TimeControl gote, String go) {
    SearchCommand command = started(false);

    assertThat(go(command, sente, gote, Move.NONE)).isEqualTo(POSITION + "\n" + go + "\n");
  }

  @Test
  void aFixedTimeCanBeSentAsByoyomi() {
    assertThat(go(started(true), MOVE_TIME, MOVE_TIME, Move.NONE))
        .endsWith("\ngo btime 0 wtime 0 byoyomi 250\n");
  }

  @Test
  void aPonderedMoveLeavesNoTrace() {
    SearchCommand command = started(false);

    assertThat(go(command, NODES, NODES, Move.parse("8h2b+")))
        .isEqualTo(POSITION + " moves 8h2b+\ngo ponder nodes 5000\n");
    command.add(Move.parse("7g7f"));
    assertThat(go(command, NODES, NODES, Move.NONE))
        .isEqualTo(POSITION + " moves 7g7f\ngo nodes 5000\n");
  }

  @Test
  void holdsTheWholeHistoryOfALongGame() {
    SearchCommand command = started(false);
    for (int i = 0; i < 5000; i++) {
      command.add(Move.parse("P*5e"));
    }

    assertThat(go(command, NODES, NODES, Move.NONE))
        .isEqualTo(POSITION + " moves" + " P*5e".repeat(5000) + "\ngo nodes 5000\n");
  }

  private static SearchCommand started(boolean moveTimeAsByoyomi) {
    var command = new SearchCommand(moveTimeAsByoyomi);
    command.start(new Opening(Sfen.START, List.of()));
    return command;
  }

  private static String go(SearchCommand command, TimeControl sente, TimeControl gote, int ponder) {
    command.go(
        Side.GOTE, new Clocks(new GameClock(sente, ZERO), new GameClock(gote, ZERO)), ponder);
    return new String(command.bytes(), 0, command.length(), US_ASCII);
  }
}

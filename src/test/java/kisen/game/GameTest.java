package kisen.game;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kisen.book.Opening;
import kisen.game.GameRules.DrawRule;
import kisen.game.GameRules.ResignRule;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Move;
import kisen.shogi.Sfen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
  private static final GameRules PLAIN = new GameRules(ImpasseRule.POINTS_27, 512, null, null);
  private static final Opening START = new Opening(Sfen.START, List.of());
  private static final String MATE_IN_7 = "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b";
  private static final String[] QUIET = "1g1f 1c1d 2g2f 2c2d 3g3f 3c3d 4g4f 4c4d".split(" ");

  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource({
    "resign, Sente resigns after 0",
    "7g7f crash, Gote disconnects after 1",
    "7g7f 7g7f, Gote makes an illegal move after 1",
    "nonsense, Sente makes an illegal move after 0",
    "7g7f win, Gote makes an illegal declaration after 1",
    MATE_IN_7 + ", Sente mates after 7",
  })
  void endsAsTheRepliesDemand(String script, String ending) {
    assertThat(play(PLAIN, script)).isEqualTo(ending);
  }

  @ParameterizedTest(name = "1+0.5 with a margin of {0} ms, {1}: {2}")
  @CsvSource({
    "0, 7g7f@1500, Gote resigns after 1",
    "0, 7g7f@1501, Sente loses on time after 0",
    "300, 7g7f@1800 3c3d 2g2f@800, Gote resigns after 3",
    "300, 7g7f@1800 3c3d 2g2f@801, Sente loses on time after 2",
    "0, 7g7g@1501, Sente loses on time after 0",
    "0, resign@1501, Sente loses on time after 0",
  })
  void theFlagFallsAfterClockIncrementAndMargin(long margin, String script, String ending) {
    var control = new TimeControl.Fischer(ofSeconds(1), ofMillis(500), 0);

    assertThat(play(PLAIN, START, new FakePlayer(control, ofMillis(margin), script)))
        .isEqualTo(ending);
  }

  @Test
  void theIncrementIsAddedAfterTheMove() {
    assertThat(senteClock(new TimeControl.Fischer(ofSeconds(10), ofSeconds(1), 0), 3000, 500))
        .containsExactly(10_000L, 8000L, 8500L);
  }

  @Test
  void byoyomiIsNeverSavedUp() {
    assertThat(senteClock(new TimeControl.Byoyomi(ofSeconds(2), ofSeconds(5)), 1500, 4000, 10))
        .containsExactly(2000L, 500L, 0L, 0L);
  }

  @Test
  void eachPeriodBringsTheBaseTimeAgain() {
    assertThat(senteClock(new TimeControl.Fischer(ofSeconds(8), ZERO, 2), 1000, 1000, 1000))
        .containsExactly(8000L, 7000L, 14_000L, 13_000L);
  }

  @Test
  void aPlayerWithNoClockCannotLoseOnTime() {
    assertThat(play(PLAIN, "7g7f@99999999")).isEqualTo("Gote resigns after 1");
  }

  @ParameterizedTest(name = "-maxmoves {0}: {1}")
  @CsvSource({"6, Draw by adjudication: Reached move limit after 6", "7, Sente mates after 7"})
  void mateOnTheLastPlyBeatsTheMoveLimit(int limit, String ending) {
    assertThat(play(new GameRules(ImpasseRule.POINTS_27, limit, null, null), MATE_IN_7))
        .isEqualTo(ending);
  }

  @Test
  void openingMovesCountForRepetitionButNotForTheLimit() {
    String steps = "5i5h 5a5b 5h5i 5b5a";
    var opening =
        new Opening(
            Sfen.START, Arrays.stream((steps + " " + steps).split(" ")).map(Move::parse).toList());
    var rules = new GameRules(ImpasseRule.POINTS_27, 5, null, null);

    assertThat(play(rules, opening, untimed(steps))).isEqualTo("Draw by 4-fold repetition after 4");
  }

  @ParameterizedTest(name = "from ply {0}, scores {1}: {2}")
  @CsvSource({
    "0, 10 -10 0, Draw by adjudication after 3",
    "5, 0 0 0 0 0 0, Draw by adjudication after 5",
    "0, 0 0 11 0 0, Gote resigns after 5",
    "0, 0 0 none 0 0, Gote resigns after 5",
    "0, 0 0 M 0 0 0, Draw by adjudication after 6",
  })
  void threeLevelScoresInARowDraw(int fromPly, String scores, String ending) {
    var rules = new GameRules(ImpasseRule.POINTS_27, 512, new DrawRule(fromPly, 3, 10), null);

    assertThat(play(rules, scored(scores))).isEqualTo(ending);
  }

  @ParameterizedTest(name = "movecount={0} twosided={1}, scores {2}: {3}")
  @CsvSource({
    "2, false, -600 0 -600, Gote wins by adjudication after 3",
    "2, false, 0 -M 0 -700, Sente wins by adjudication after 4",
    "2, false, -600 0 -599 0 -600, Gote resigns after 5",
    "2, false, -600 0 none 0 -600, Gote resigns after 5",
    "2, false, 900 0 M 0, Sente resigns after 4",
    "3, true, -600 600 -600, Gote wins by adjudication after 3",
    "3, true, M -600 600, Sente wins by adjudication after 3",
    "3, true, -600 599 -600 600 -M, Gote wins by adjudication after 5",
    "3, true, -600 -600 -600 -600, Sente resigns after 4",
    "1, true, -600 0 -600 600, Gote wins by adjudication after 4",
  })
  void losingScoresInARowLose(int count, boolean twoSided, String scores, String ending) {
    var resign = new ResignRule(count, 600, twoSided);

    assertThat(play(new GameRules(ImpasseRule.POINTS_27, 512, null, resign), scored(scores)))
        .isEqualTo(ending);
  }

  private static String scored(String scores) {
    String[] turns = scores.split(" ");
    for (int i = 0; i < turns.length; i++) {
      turns[i] = QUIET[i] + (turns[i].equals("none") ? "" : "=" + turns[i]);
    }
    return String.join(" ", turns);
  }

  /** Returns sente's main time before each of its moves, which take the given times. */
  private static List<Long> senteClock(TimeControl control, long... millis) {
    var script = new StringBuilder();
    for (int i = 0; i < millis.length; i++) {
      script.append(QUIET[2 * i] + "@" + millis[i] + " " + QUIET[2 * i + 1] + " ");
    }
    var player = new FakePlayer(control, ZERO, script.toString());
    play(PLAIN, START, player);
    return IntStream.rangeClosed(0, millis.length)
        .mapToObj(move -> player.senteMillis.get(2 * move))
        .toList();
  }

  private static FakePlayer untimed(String script) {
    return new FakePlayer(new TimeControl.Nodes(1), ZERO, script);
  }

  private static String play(GameRules rules, String script) {
    return play(rules, START, untimed(script));
  }

  private static String play(GameRules rules, Opening opening, Player both) {
    var game = new Game(new Pairing(1, 1, 0, 1), opening, rules, both, both, OffsetDateTime.MIN);
    GameRecord record;
    try {
      record = game.play();
    } catch (PlayerFault fault) {
      record = game.forfeit(fault);
    }
    return record.outcome().reason() + " after " + record.plies().size();
  }
}

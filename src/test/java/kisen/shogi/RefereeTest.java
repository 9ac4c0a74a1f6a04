package kisen.shogi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RefereeTest {
  @ParameterizedTest
  @MethodSource("kisen.shogi.EndingCase#all")
  void endsTheGameAtItsLastReply(EndingCase game) {
    assertThat(play(game.sfen(), ImpasseRule.POINTS_27, game.replies())).isEqualTo(game.outcome());
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "sente reaches 5a, 9/4K4/9/9/9/9/9/4k4/9 b - 1, TRY, 5b5a, Sente wins by try",
    "gote reaches 5i, 9/4K4/9/9/9/9/9/4k4/9 w - 1, TRY, 5h5i, Gote wins by try",
    "by a capture, 4p4/3K5/9/9/9/9/9/4k4/9 b - 1, TRY, 6b5a, Sente wins by try",
    "5a is attacked, r8/4K4/9/9/9/9/9/4k4/9 b - 1, TRY, 5b5a, Sente makes an illegal move",
    "one's own home, 9/4k4/9/9/9/9/9/4K4/9 b - 1, TRY, 5h5i 5b5a resign, Sente resigns",
    "another piece, 9/K3G4/9/9/9/9/9/4k4/9 b - 1, TRY, 5b5a resign, Gote resigns",
    "a king already there, 4K4/9/9/9/G8/9/9/4k4/9 b - 1, TRY, 9e9d resign, Gote resigns",
    "another rule, 9/4K4/9/9/9/9/9/4k4/9 b - 1, POINTS_27, 5b5a resign, Gote resigns",
    "no rule, 9/4K4/9/9/9/9/9/4k4/9 b - 1, OFF, 5b5a resign, Gote resigns"
  })
  void aTryIsAKingsLegalMoveToTheEnemyKingsHome(
      String description, String sfen, ImpasseRule rule, String replies, String reason) {
    assertThat(play(sfen, rule, List.of(replies.split(" "))).reason()).isEqualTo(reason);
  }

  @Test
  void remembersPositionsThroughALongGame() {
    var repetitions = new RepetitionTable();
    for (int ply = 0; ply < 3000; ply++) {
      assertThat(repetitions.add(256L * (ply % 1000), ply)).isEqualTo(ply / 1000 + 1);
    }
    assertThat(repetitions.firstPly(256L * 7)).isEqualTo(7);
  }

  private static Outcome play(String sfen, ImpasseRule rule, List<String> replies) {
    var referee = new Referee(Sfen.parse(sfen), rule);
    Outcome outcome = null;
    for (String reply : replies) {
      assertThat(outcome).as("the outcome before %s", reply).isNull();
      outcome =
          switch (reply) {
            case "win" -> referee.declare();
            case "resign" -> Outcome.loss(referee.position().sideToMove(), Ending.RESIGNATION);
            default -> referee.play(Move.parse(reply));
          };
    }
    return outcome;
  }
}

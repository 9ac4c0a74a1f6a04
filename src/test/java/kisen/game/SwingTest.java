package kisen.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import kisen.book.Opening;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwingTest {
  /** Gote moves first after the opening's one ply, and loses. Sente's scores are wild. */
  @ParameterizedTest
  @CsvSource({
    "10 300 -200 -400, +300 to -200 at 6",
    "100 none -700, +100 to -700 at 6",
    "0 -600 -3000 -M4, 0 to -600 at 4",
    "+M9 3000 501 400, +501 to +400 at 8",
    "-500 -M6, -500 to -M6 at 4",
    "+M3 500, +M3 to +500 at 4",
    "-501 -2000, ''",
    "100 100 200, ''",
    "none, ''"
  })
  void isTheLosersGreatestFallThatMattered(String scores, String expected) {
    var plies = new ArrayList<Ply>();
    for (String score : scores.split(" ")) {
      plies.addAll(List.of(ply(score), ply(plies.size() % 4 == 0 ? "400" : "-9000")));
    }
    var game =
        new GameRecord(
            new Pairing(1, 1, 0, 1),
            Opening.parse("startpos moves 7g7f"),
            OffsetDateTime.MIN,
            Duration.ZERO,
            plies,
            Outcome.loss(Side.GOTE, Ending.RESIGNATION),
            "");

    Swing swing = Swing.of(game);

    assertThat(swing == null ? "" : swing.scores() + " at " + swing.ply()).isEqualTo(expected);
  }

  private static Ply ply(String text) {
    Score score = null;
    if (text.contains("M")) {
      int plies = Integer.parseInt(text.substring(2));
      score = text.startsWith("+") ? Score.mating(plies) : Score.mated(plies);
    } else if (!text.equals("none")) {
      score = Score.centipawns(Integer.parseInt(text));
    }
    return new Ply(Move.NONE, 0, 0, new SearchInfo(score, 1, 1, 1, 1, 1, 1, "", List.of()));
  }
}

package kisen.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import kisen.stats.Sprt;
import kisen.tournament.Match;
import org.junit.jupiter.api.Test;

class StatusLineTest {
  private final Match match = new Match();

  @Test
  void aFixedRunShowsTheTimeLeftAtThePaceOfItsNewGames() {
    match.rounds = 50;

    assertThat(afterFortyGames(10)).isEqualTo("Games: 40/100, 10.0/min, 00:06:00 left");
    assertThat(afterFortyGames(0)).isEqualTo("Games: 40/100");
  }

  @Test
  void anSprtShowsItsLlrAndTheGamesLeft() {
    match.sprt = new Sprt(0, 10, 0.05, 0.05, Sprt.Model.NORMALIZED);

    assertThat(afterFortyGames(40))
        .matches("Games: 40, 40.0/min, LLR: 0.29, about \\d{3,4} more \\(00:\\d\\d:\\d\\d\\)");
    match.rounds = 30;
    assertThat(afterFortyGames(40)).endsWith("about 20 more (00:00:30)");
  }

  private String afterFortyGames(long newGames) {
    var standings = match.standings();
    match.games("ll".repeat(2) + "wl".repeat(11) + "ww".repeat(7)).forEach(standings::add);
    return StatusLine.of(standings, newGames, Duration.ofMinutes(1));
  }
}

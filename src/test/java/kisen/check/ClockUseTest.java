package kisen.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.SearchInfo;
import kisen.shogi.Side;
import kisen.tournament.Match;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockUseTest {
  private final Match match = new Match();

  @ParameterizedTest(name = "{0} ms, then {1} ms a move")
  @CsvSource({
    "300, 300, ",
    "2000, 100, ",
    "20, 20, uses only a small part of its time at 10+0.1",
    "9000, 90, spends most of its time at 10+0.1 on its first move"
  })
  void judgesTheFirstGamesAndWarnsOnce(long firstMillis, long laterMillis, String warning) {
    var warnings = new ArrayList<String>();
    var judge = new ClockUse(match.config(), warnings::add);

    for (GameRecord game : match.games("wl wl wl")) {
      var plies = new ArrayList<Ply>();
      for (int ply = 0; ply < 60; ply++) {
        boolean isDev = game.pairing().engine(Side.values()[ply % 2]) == 0;
        long millis = !isDev ? 300 : ply < 2 ? firstMillis : laterMillis;
        plies.add(new Ply(0, 1000 * millis, 0, SearchInfo.NONE));
      }
      judge.gameFinished(
          new GameRecord(
              game.pairing(),
              game.opening(),
              game.start(),
              game.duration(),
              plies,
              game.outcome(),
              ""));
    }

    assertThat(warnings)
        .hasSize(warning == null ? 0 : 1)
        .allMatch(text -> text.startsWith("Engine \"dev\" " + warning));
  }
}

package kisen.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kisen.book.Opening;
import kisen.game.Game;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.run.RunState;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.stats.Sprt;
import kisen.tournament.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportCollectorTest {
  private final Match match = new Match();

  @ParameterizedTest
  @CsvSource({
    "false, 'ww wl ll', 1, OPEN, No clear difference, dev measures level with base",
    "false, 'ww ww wl', 20, GOOD, dev is stronger than base, dev measures 279.6 Elo above base",
    "false, 'll ll wl', 20, BAD, dev is weaker than base, dev measures 279.6 Elo below base",
    "false, 'ww ww ww ww ww ww ww ll', 1, GOOD, dev is stronger than base, 'interval: 104.4 to '",
    "true, 'WW wl', 15, OPEN, 'No verdict: the faults of base decided the test', the Elo is 0.0 (",
    "true, 'LL wl', 15, BAD, dev failed the test by its own faults, the Elo is 0.0 (",
    "true, 'ww wl ll', 1, OPEN, No verdict yet, not decided between H0 (0.00 nElo) and H1 (50.00",
    "true, 'ww ww wl', 20, GOOD, dev passed the test, accepted H1 (50.00 nElo) over H0",
    "true, 'll ll wl', 20, BAD, dev failed the test, accepted H0 (0.00 nElo) over H1"
  })
  void saysWhatTheGamesShow(
      boolean isTest, String results, int times, Headline.Tone tone, String title, String detail) {
    match.sprt = isTest ? new Sprt(0, 50, 0.05, 0.05, Sprt.Model.NORMALIZED) : null;

    Headline headline = data(match.games(results.repeat(times))).overview().headline();

    assertThat(headline.tone()).isEqualTo(tone);
    assertThat(headline.title()).isEqualTo(title);
    assertThat(headline.detail()).contains(detail);
  }

  @Test
  void theTrendOfALongRunIsShortEvenAndEndsAtTheResult() {
    List<Trend.Point> trend = data(match.games("ww wl".repeat(2501))).overview().trend();

    assertThat(trend).hasSize(626);
    assertThat(trend.subList(0, 625)).allMatch(at -> at.games() == 16L * (trend.indexOf(at) + 1));
    assertThat(trend.get(625).games()).isEqualTo(10_004);
    // Three points in four are 400 × log10(3) Elo.
    assertThat(trend.get(625).elo()).isCloseTo(190.85f, within(0.01f));
  }

  @Test
  void creditsEachMoveToItsEngineAndScoresFromSentesView() {
    var plies =
        List.of(
            ply("3c3d", Score.centipawns(-70), 10, 4_000_000_000L),
            ply("2g2f", null, SearchInfo.UNKNOWN, SearchInfo.UNKNOWN),
            ply("8c8d", Score.mated(6), 20, 2_000_000_000L));
    GameRecord game = with(match.game(1, 'w'), Opening.parse("startpos moves 7g7f"), plies);

    ReportData snapshot = collector(List.of(game)).snapshot(RunStage.PLAYING);

    assertThat(snapshot.withoutReplays().overview().searches())
        .containsExactly(
            new SearchTotals.Averages(null, null, null, 2.0, 2.0, 0.5),
            new SearchTotals.Averages(10, 3e9, 1.5e9, 2.0, 2.0, 0.5));
    GameReplay replay = snapshot.replay("1");
    assertThat(replay.steps())
        .map(BoardMove::western)
        .containsExactly("P-76", "P-34", "P-26", "P-84");
    assertThat(replay.evals())
        .containsExactly(
            new MoveEval(70L, null, 10L, 4_000_000_000L, 2000),
            new MoveEval(null, null, null, null, 2000),
            new MoveEval(1L, 6, 20L, 2_000_000_000L, 2000));
  }

  @Test
  void theDepthIsAMedianThatMatesDoNotLift() {
    var totals = new SearchTotals();
    for (long depth : List.of(245L, 6L, 7L, Long.MAX_VALUE, 6L)) {
      totals.add(ply("7g7f", null, depth, 1));
    }

    assertThat(totals.averages().depth()).isEqualTo(7);
  }

  @Test
  void aBoardInPlayCountsTheOpeningAsTheViewerDoes() {
    var opening = Opening.parse("startpos moves 7g7f 3c3d 8h2b+");
    var game =
        new Game.Progress(new Pairing(1, 1, 0, 1), opening, List.of(ply("3a2b", null, 1, 1)));

    BoardInPlay board = BoardInPlay.of(game);

    assertThat(board.plies()).isEqualTo(4);
    assertThat(board.step().japanese()).matches("△同.?銀");
  }

  @Test
  void keepsAnEarlySwingInALongRun() {
    List<GameRecord> games = match.games("wl".repeat(1500));
    var plies =
        List.of(
            ply("3c3d", Score.centipawns(900), 1, 1),
            ply("2g2f", null, 1, 1),
            ply("8c8d", Score.centipawns(-100), 1, 1));
    games.set(0, with(games.get(0), Opening.parse("startpos moves 7g7f"), plies));

    ReportData.GameRow first = data(games).games().get(0);

    assertThat(first.id().number()).isEqualTo(1);
    assertThat(first.swing()).isEqualTo(new ReportData.Fall(4, 1000, "+900 to -100"));
  }

  @Test
  void keepsTheRareFaultAndItsPartnerAmidAFloodOfOthers() {
    var games = new ArrayList<GameRecord>();
    for (int number = 1; number <= 10_000; number++) {
      Ending ending =
          number == 5002 ? Ending.DISCONNECT : number < 5000 ? Ending.TIME_FORFEIT : Ending.MATE;
      games.add(match.game(number, Outcome.win(Side.SENTE, ending)));
    }

    List<Long> kept = data(games).games().stream().map(row -> row.id().number()).toList();

    assertThat(kept).startsWith(5002L, 1L, 2L).containsSequence(2000L, 5001L, 10_000L, 9_999L);
    assertThat(kept).hasSize(4002);
  }

  @Test
  void thePageOfAHundredThousandGamesIsUnderTenMegabytes(@TempDir Path folder) throws IOException {
    var random = new Random(1);
    Position position = Position.start();
    var plies = new ArrayList<Ply>();
    while (plies.size() < 150 && position.hasLegalMove()) {
      int[] moves = position.legalMoves();
      int move = moves[random.nextInt(moves.length)];
      position.make(move);
      plies.add(ply(Move.toUsi(move), Score.centipawns(random.nextInt()), 9, random.nextLong()));
    }
    List<GameRecord> games = match.games("wl".repeat(50_000));
    games.replaceAll(game -> with(game, game.opening(), plies));

    var page = new HtmlReport(folder.resolve("page.html"));
    var state = new RunState(match.header());
    page.gather(state);
    games.forEach(state::accept);

    page.write();

    assertThat(Files.size(folder.resolve("page.html"))).isBetween(8_000_000L, 10_000_000L);
    assertThat(Files.readString(folder.resolve("page.html")).contains("\"finishedGames\":100000"))
        .isTrue();
  }

  private static Ply ply(String usi, Score score, long depth, long nodes) {
    var info = new SearchInfo(score, depth, -1, nodes, -1, -1, -1, "", List.of());
    return new Ply(Move.parse(usi), 2_000_000, 500, info);
  }

  private static GameRecord with(GameRecord game, Opening opening, List<Ply> plies) {
    return new GameRecord(
        game.pairing(), opening, game.start(), game.duration(), plies, game.outcome(), "");
  }

  private ReportData.Data data(List<GameRecord> games) {
    return collector(games).snapshot(RunStage.PLAYING).withoutReplays();
  }

  private ReportCollector collector(List<GameRecord> games) {
    var state = new RunState(match.header());
    var collector = new ReportCollector(state);
    state.addListener(collector);
    games.forEach(state::accept);
    return collector;
  }
}

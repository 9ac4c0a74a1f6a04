package kisen.sparring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import kisen.book.Opening;
import kisen.shogi.Ending;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Referee;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
  private final Search search = new Search();

  private SearchResult think(PositionHistory game, String go) {
    SearchLimits limits = SearchLimits.of(ReceivedCommand.of(go), game.position().sideToMove());
    return search.run(game, ImpasseRule.POINTS_27, limits, result -> {});
  }

  private static PositionHistory game(String line) {
    Opening opening = Opening.parse(line);
    var game = new PositionHistory(Sfen.parse(opening.sfen()));
    opening.moves().forEach(game::make);
    return game;
  }

  @ParameterizedTest
  @CsvSource({
    "4k4/9/4P4/9/9/9/9/9/4K4 b G 1, 1",
    "4k4/9/9/4P4/9/9/9/9/4K4 b 3G 1, 3",
    "4k4/9/4G4/9/9/9/9/9/4K4 w G 1, -2"
  })
  void findsMates(String sfen, int plies) {
    assertThat(think(game(sfen), "go depth 4").info(0)).contains(" score mate " + plies + " ");
  }

  @Test
  void takesAFreePieceButNotAGuardedPawn() {
    assertThat(think(game("moves 7g7f 3c3d 2g2f 2b5e"), "go depth 1").bestMove())
        .startsWith("bestmove 8h5e");
    assertThat(think(game("4k4/4g4/4p4/9/9/9/9/4R4/4K4 b - 1"), "go depth 1").bestMove())
        .doesNotContain("bestmove 5h5c");
  }

  @Test
  void aLosingSideRepeatsButNeverByPerpetualCheck() {
    String losing = "8k/9/9/9/9/9/9/9/K6R1 b r2b4g4s 1";

    assertThat(think(game(losing + " moves 9i9h 1a1b 9h9i 1b1a"), "go depth 1").score()).isZero();
    assertThat(think(game(losing + " moves 2i1i 1a2a 1i2i 2a1a"), "go depth 2").bestMove())
        .doesNotContain("bestmove 2i1i");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 200, 5000})
  void fixedNodesAreKeptToAndGiveTheSameLegalMove(int nodes) {
    PositionHistory game = game("moves 7g7f 3c3d 8h2b+ 3a2b");
    SearchResult first = think(game, "go nodes " + nodes);
    think(game("startpos"), "go nodes 999");

    assertThat(think(game, "go nodes " + nodes)).isEqualTo(first);
    assertThat(first.nodes()).isEqualTo(nodes);
    assertThat(game.position().isLegal(first.line().get(0))).isTrue();
  }

  @Test
  void moreNodesWinMostGamesByMate() {
    int wins = 0;
    for (int round = 0; round < 16; round++) {
      Side stronger = round % 2 == 0 ? Side.SENTE : Side.GOTE;
      int file = 1 + round / 2;
      PositionHistory game = game("moves %dg%df".formatted(file, file));
      var referee = new Referee(game.position().copy(), ImpasseRule.OFF);
      Outcome outcome = null;
      while (outcome == null && game.position().moveNumber() < 300) {
        String go = game.position().sideToMove() == stronger ? "go nodes 1000" : "go nodes 100";
        int move = think(game, go).line().get(0);
        game.make(move);
        outcome = referee.play(move);
      }
      wins += Outcome.win(stronger, Ending.MATE).equals(outcome) ? 1 : 0;
    }
    assertThat(wins).isGreaterThanOrEqualTo(12);
  }

  @Test
  void aMovesGainIsTheChangeInTheEvaluation() {
    var random = new Random(1);
    Position position = Position.start();
    for (int i = 0; i < 5000; i++) {
      position = position.hasLegalMove() ? position : Position.start();
      int[] moves = position.legalMoves();
      int move = moves[random.nextInt(moves.length)];
      var evaluation = new Evaluation();
      int expected = evaluation.of(position) + evaluation.gain(position, move);
      Side mover = position.sideToMove();
      position.make(move);
      if (position.king(mover) != Move.to(move)) {
        assertThat(-evaluation.of(position)).isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "go movetime 250, 250",
    "go btime 1 wtime 40000 byoyomi 0, 1000",
    "go btime 1 wtime 40000 binc 1 winc 400, 1300",
    "go btime 9000 wtime 100 binc 1000 winc 1000, 20",
    "go btime 9000 wtime 1 binc 1000 winc 1000, 0",
    "go btime 0 wtime 0 byoyomi 1000, 970",
    "go btime 1 wtime 8000 movestogo 8, 1000",
    "go btime 1 wtime 8000 movestogo 1, 3970"
  })
  void goteSpendsOnlyWhatItsOwnClockAllows(String go, long millis) {
    assertThat(SearchLimits.millisToSpend(ReceivedCommand.of(go), Side.GOTE)).isEqualTo(millis);
  }
}

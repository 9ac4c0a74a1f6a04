package kisen.export;

import static kisen.export.Samples.PLAIN;
import static kisen.export.Samples.RUN;
import static kisen.export.Samples.SENTE_WINS;
import static kisen.export.Samples.game;
import static kisen.export.Samples.ply;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import kisen.book.Opening;
import kisen.export.PgnOptions.Extra;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PgnRendererTest {
  private static final PgnOptions WORKER = new PgnOptions(Set.of(), null, false, false, true);
  private static final GameRecord GAME =
      game(
          "startpos moves 7g7f",
          SENTE_WINS,
          ply("3c3d", Score.centipawns(-5)),
          ply("8h2b+", Score.centipawns(1040)),
          ply("3a2b", null),
          ply("B*4e", Score.mating(5)));

  private static String pgn(PgnOptions options, GameRecord game) {
    return Samples.text(new PgnRenderer(RUN, options), game);
  }

  private static String moveText(PgnOptions options, GameRecord game) {
    return pgn(options, game).split("\n\n")[1];
  }

  @Test
  void writesTagsAnEmptyLineMovesAndAnEmptyLine() {
    var options = new PgnOptions(Set.of(Extra.SELDEPTH, Extra.NODES), null, false, false, false);

    assertThat(pgn(options, GAME))
        .isEqualTo(
            """
            [Event "Test"]
            [GameId "0123456789abcdef-1"]
            [Site "Here"]
            [Date "2026.01.31"]
            [Round "1"]
            [White "dev"]
            [Black "base"]
            [Result "1-0"]
            [Sente "dev"]
            [Gote "base"]
            [Variant "shogi"]
            [SetUp "1"]
            [FEN "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"]
            [TimeControl "10+0.1"]
            [GameStartTime "2026-01-31T12:00:00+09:00"]
            [GameEndTime "2026-01-31T12:01:05+09:00"]
            [GameDuration "00:01:05"]
            [PlyCount "5"]
            [Termination "normal"]

            7g7f {book}
            3c3d {-0.05/12 1.234s, n=1234, sd=15}
            8h2b+ {+10.40/12 1.234s, n=1234, sd=15}
            3a2b {1.234s, n=1234, sd=15}
            B*4e {+M5/12 1.234s, n=1234, sd=15, Gote resigns}
            1-0

            """);
  }

  @Test
  void writesEveryExtraAndKeepsAnEnginesTextInsideItsComment() {
    var all = new PgnOptions(EnumSet.allOf(Extra.class), null, false, false, false);
    List<String> lines = List.of("info string \"} 0-1\r{");
    var info = new SearchInfo(Score.mated(2), 3, -1, 12_345_678_901L, 9, 1000, 7, "7g7f }", lines);
    GameRecord game = game("startpos", SENTE_WINS, new Ply(Move.parse("7g7f"), 5999, 60_001, info));

    assertThat(moveText(all, game))
        .isEqualTo(
            "7g7f {-M2/3 0.005s, tl=60.001s, latency=-0.002s, n=12345678901, sd=0, nps=9,"
                + " hashfull=1000, pv=\"7g7f )\", line=\"info string ') 0-1\\u000d(\", Gote resigns}"
                + "\n1-0");
  }

  @Test
  void aMinimalGameHasBareMovesInTheChosenNotation() {
    var options = new PgnOptions(Set.of(), null, true, true, false);

    assertThat(pgn(options, GAME)).endsWith(" b - 1\"]\n\nP-76 P-34 Bx22+ Sx22 B*45 1-0\n\n");
  }

  @Test
  void aWorkerFindsTheResultBeforeAnyDrop() {
    assertThat(moveText(WORKER, GAME)).startsWith("{1-0}\n3c3d {-0.05/12 ");
  }

  @Test
  void aWorkerGetsTheEndingAndTheOpeningsEndInTagsThatItUploads() {
    assertThat(pgn(WORKER, GAME))
        .contains(
            "[Event \"Test, Gote resigns\"]",
            "[FEN \"lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL[] b - - 0 1\"]",
            "[PlyCount \"4\"]");
  }

  @Test
  void aWorkerGetsABoundWithADecimalMore() {
    GameRecord game =
        game(
            "startpos",
            SENTE_WINS,
            ply("7g7f", Score.centipawns(40).asBound()),
            ply("3c3d", Score.mated(4).asBound()));

    assertThat(moveText(WORKER, game)).contains("{+0.400/12 ", "{-M4.0/12 ");
    assertThat(moveText(PLAIN, game)).contains("{+0.40/12 ", "{-M4/12 ");
  }

  @Test
  void aGameWithNoMoveTellsItsEndExceptToAWorker() {
    Outcome foul = Outcome.loss(Side.SENTE, Ending.ILLEGAL_MOVE);
    GameRecord game = game(1, Opening.parse("startpos"), List.of(), foul, "5a5a}");

    assertThat(moveText(PLAIN, game)).isEqualTo("{Sente makes an illegal move: 5a5a)}\n0-1");
    assertThat(moveText(WORKER, game)).isEqualTo("{0-1}\n0-1");
  }

  @Test
  void namesStayWithinTheirTags() {
    var run = Samples.run(RUN.runId(), "a\"]\n\\", "水匠");

    assertThat(Samples.text(new PgnRenderer(run, PLAIN), GAME))
        .contains("[White \"a\\\"]\\\\u000a\\\\\"]\n[Black \"水匠\"]\n");
    assertThat(Samples.text(new PgnRenderer(run, WORKER), GAME)).isASCII();
  }

  @ParameterizedTest
  @CsvSource({
    "TRY, normal",
    "ADJUDICATED_WIN, adjudication",
    "PERPETUAL_CHECK, illegal move",
    "FALSE_DECLARATION, illegal move",
    "TIME_FORFEIT, time forfeit",
    "DISCONNECT, abandoned",
    "STALL, stalled connection"
  })
  void namesTheTermination(Ending ending, String termination) {
    assertThat(pgn(PLAIN, game("startpos", Outcome.win(Side.GOTE, ending))))
        .contains("[Termination \"" + termination + "\"]");
  }
}

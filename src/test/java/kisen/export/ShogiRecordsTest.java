package kisen.export;

import static kisen.export.Samples.RUN;
import static kisen.export.Samples.SENTE_WINS;
import static kisen.export.Samples.game;
import static kisen.export.Samples.ply;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import kisen.book.Book;
import kisen.book.OpeningsConfig;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.shogi.Ending;
import kisen.shogi.Handicap;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShogiRecordsTest {
  private static final String ENDGAME = "4k4/9/9/9/9/9/9/1+R7/4K4 w B12Pgs 1";
  private static final GameRecord GAME =
      game(
          "startpos moves 7g7f",
          SENTE_WINS,
          ply("3c3d", Score.centipawns(-5)),
          ply("8h2b+", null),
          ply("3a2b", Score.mated(4)),
          ply("B*4e", Score.mating(3)));

  private static String kif(GameRecord game) {
    return new KifText(RUN).of(game);
  }

  private static String csa(GameRecord game) {
    return Samples.text(new CsaRenderer(RUN), game);
  }

  @Test
  void kifGivesTimesAndScoresFromSentesView() {
    assertThat(kif(GAME))
        .isEqualTo(
            """
            開始日時：2026/01/31 12:00:00
            終了日時：2026/01/31 12:01:05
            棋戦：Test
            場所：Here
            持ち時間：10+0.1
            手合割：平手
            先手：dev
            後手：base
            手数----指手---------消費時間--
               1 ７六歩(77)   ( 0:00/00:00:00)
               2 ３四歩(33)   ( 0:01/00:00:01)
            **対局 時間 00:01.2 深さ 12 ノード数 1234 評価値 5
               3 ２二角成(88)   ( 0:01/00:00:01)
               4 同　銀(31)   ( 0:01/00:00:02)
            **対局 時間 00:01.2 深さ 12 ノード数 1234 評価値 +詰 4
            **詰み=先手勝ち:4手
               5 ４五角打   ( 0:01/00:00:02)
            **対局 時間 00:01.2 深さ 12 ノード数 1234 評価値 +詰 3
            **詰み=先手勝ち:3手
               6 投了   ( 0:00/00:00:02)
            *Gote resigns
            まで5手で先手の勝ち
            """);
  }

  @Test
  void csaGivesTimesAndScoresFromSentesView() {
    assertThat(csa(GAME))
        .isEqualTo(
            """
            V2.2
            'GameId "0123456789abcdef-1"
            'TimeControl 10+0.1
            N+dev
            N-base
            $EVENT:Test
            $SITE:Here
            $START_TIME:2026/01/31 12:00:00
            $END_TIME:2026/01/31 12:01:05
            PI
            +
            +7776FU
            T0
            -3334FU
            T1
            '** 5
            +8822UM
            T1
            -3122GI
            T1
            '** 100000
            +0045KA
            T1
            '** 100000
            %TORYO
            '*Gote resigns
            """);
  }

  /** dlshogi cuts a game at exactly ±100000, and ShogiHome reads the line with 詰み=. */
  @ParameterizedTest
  @CsvSource({
    "MATED, 2, -100000, -詰 2|**詰み=後手勝ち:2手",
    "MATING, 0, 100000, +詰|**詰み=先手勝ち",
    "CENTIPAWNS, 100000, 99000, 100000"
  })
  void onlyAMateIsWrittenAsOne(Score.Unit unit, int value, int inCsa, String inKif) {
    GameRecord game = game("startpos", SENTE_WINS, ply("7g7f", new Score(unit, value)));

    assertThat(csa(game)).contains("\n'** " + inCsa + "\n");
    assertThat(kif(game)).contains("評価値 " + inKif.replace('|', '\n') + "\n   2 投了");
  }

  /** Each game has one move, by sente. */
  @ParameterizedTest
  @CsvSource({
    "MATE, SENTE, 2 詰み, 1手で先手の勝ち, %TORYO",
    "NO_LEGAL_MOVE, SENTE, 2 詰み, 1手で先手の勝ち, %TORYO",
    "TRY, SENTE, 2 投了, 1手で先手の勝ち, %TORYO",
    "ADJUDICATED_WIN, SENTE, 2 投了, 1手で先手の勝ち, %TORYO",
    "ADJUDICATED_WIN, GOTE, 1 投了, 0手で後手の勝ち, %TORYO",
    "TIME_FORFEIT, SENTE, 2 切れ負け, 1手で先手の勝ち, %TIME_UP",
    "ILLEGAL_MOVE, SENTE, 2 反則負け, 1手で後手の反則負け, %ILLEGAL_MOVE",
    "FALSE_DECLARATION, SENTE, 2 反則負け, 1手で後手の反則負け, %ILLEGAL_MOVE",
    "STALL, SENTE, 2 反則負け, 1手で後手の反則負け, %ILLEGAL_MOVE",
    "DISCONNECT, GOTE, 2 反則勝ち, 1手で後手の反則勝ち, %+ILLEGAL_ACTION",
    "PERPETUAL_CHECK, GOTE, 2 反則勝ち, 1手で後手の反則勝ち, %+ILLEGAL_ACTION",
    "PERPETUAL_CHECK, SENTE, 2 反則負け, 1手で後手の反則負け, %-ILLEGAL_ACTION",
    "DECLARATION, GOTE, 2 入玉勝ち, 1手で後手の入玉勝ち, %KACHI",
    "REPETITION, , 2 千日手, 1手で千日手, %SENNICHITE",
    "MOVE_LIMIT, , 2 持将棋, 1手で持将棋, %JISHOGI",
    "DRAWN_DECLARATION, , 2 持将棋, 1手で持将棋, %HIKIWAKE",
    "ADJUDICATED_DRAW, , 2 持将棋, 1手で持将棋, %HIKIWAKE"
  })
  void tellsEveryEnding(Ending ending, Side winner, String word, String closing, String csaWord) {
    GameRecord game = game("startpos", new Outcome(ending, winner), ply("7g7f", null));

    assertThat(kif(game)).contains("   " + word + "   (").endsWith("\nまで" + closing + "\n");
    assertThat(csa(game)).contains((word.startsWith("1") ? "\n+\n" : "\nT1\n") + csaWord + "\n");
  }

  @Test
  void anUnnamedStartGetsADiagram() {
    GameRecord game = game(ENDGAME, SENTE_WINS);

    assertThat(kif(game))
        .doesNotContain("手合割")
        .contains("後手の持駒：金　銀\n  ９ ８ ７ ６ ５ ４ ３ ２ １\n+---------------------------+\n")
        .contains("| ・ ・ ・ ・v玉 ・ ・ ・ ・|一\n", "| ・ 龍 ・ ・ ・ ・ ・ ・ ・|八\n")
        .contains("先手の持駒：角　歩十二\n後手番\n");
    assertThat(csa(game))
        .contains("P1 *  *  *  * -OU *  *  *  * \n", "P8 * +RY *  *  *  *  *  *  * \n")
        .contains("P+00KA" + "00FU".repeat(12) + "\nP-00KI00GI\n-\n");
  }

  @Test
  void aHandicapGameHasItsOwnTitles() {
    assertThat(kif(game(Handicap.ROOK.sfen(), SENTE_WINS)))
        .contains("手合割：飛車落ち\n下手：dev\n上手：base\n")
        .endsWith("まで0手で下手の勝ち\n");
  }

  @Test
  void aNameCannotStartAnotherStatement() {
    var run = Samples.run(RUN.runId(), "a,%TORYO\n/", "匠");

    assertThat(Samples.text(new CsaRenderer(run), GAME))
        .contains("N+a;%TORYO\\u000a/\nN-\\u5320\n");
    assertThat(new KifText(run).of(GAME)).contains("先手：a,%TORYO\\u000a/\n");
  }

  @ParameterizedTest
  @CsvSource({
    "PGN, a.pgn, false",
    "PGN, a.pgn, true",
    "CSA, a.csa, false",
    "KIF, a, false",
    "KIF, a, true"
  })
  void recordsServeAsBooks(
      OutputFormat format, String name, boolean variant, @TempDir Path folder) {
    var starts = new ArrayList<>(List.of(ENDGAME));
    for (Handicap handicap : Handicap.values()) {
      starts.add(handicap.sfen());
    }
    var random = new Random(1);
    var games = new ArrayList<GameRecord>();
    Path path = folder.resolve(name);
    var pgn = new PgnOptions(Set.of(), null, variant, false, false);
    var config =
        new OutputsConfig(List.of(new Destination(format, path, true)), pgn, variant, false, false);
    try (var outputs = new Outputs(config, RUN)) {
      outputs.create();
      for (String start : starts) {
        games.add(Samples.randomGame(games.size() + 1, start, 200, random));
        outputs.add(games.get(games.size() - 1));
      }
      outputs.write();
    }

    Book book = Book.load(new OpeningsConfig(path, null, 150, false, 1));

    assertThat(book.size()).isEqualTo(games.size());
    for (int i = 0; i < games.size(); i++) {
      assertThat(book.opening(i).sfen()).isEqualTo(starts.get(i));
      assertThat(book.opening(i).moves())
          .isEqualTo(games.get(i).plies().stream().limit(150).map(Ply::move).toList());
    }
  }
}

package kisen.book;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import kisen.Needs;
import kisen.Unix;
import kisen.book.OpeningsConfig.BookFormat;
import kisen.error.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordBookTest {
  private static final Charset SHIFT_JIS = Charset.forName("windows-31j");
  private static final int ALL = OpeningsConfig.ALL_PLIES;
  private static final String EXCHANGE = "startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e";
  private static final String ENDGAME = "sfen 4k4/9/9/9/9/9/9/1+R7/4K4 w B12Pgs 1 moves G*5b";

  private static final String KIF =
      """
      # ---- 棋譜ファイル ----
      開始日時：2026/01/31 12:00:00
      手合割：平手　\s
      先手：甲
      後手：乙
      手数----指手---------消費時間--
      *対局の前に
         1 ７六歩(77)   ( 0:03/00:00:03)
         2 ３四歩(33)   ( 0:01/00:00:01)+
      *1 ２六歩(27)
         3 ２二角成(88) ( 0:01/00:00:04)
         4 同　銀(31)   ( 0:01/00:00:02)
         5 ４五角打
         6 投了
      まで5手で先手の勝ち

      変化：2手
         2 ８四歩(83)
      """;

  private static final String KIF_DIAGRAM =
      """
      後手の持駒：金　銀
        ９ ８ ７ ６ ５ ４ ３ ２ １
      +---------------------------+
      | ・ ・ ・ ・v玉 ・ ・ ・ ・|一
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|二
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|三
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|四
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|五
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|六
      | ・ ・ ・ ・ ・ ・ ・ ・ ・|七
      | ・ 竜 ・ ・ ・ ・ ・ ・ ・|八
      | ・ ・ ・ ・ 王 ・ ・ ・ ・|九
      +---------------------------+
      先手の持駒：角　歩十二
      後手番
      手数----指手---------消費時間--
      1 ５二金打
      """;

  private static final String CSA =
      """
      'A remark, with a comma
      V2.2
      N+one, two
      $EVENT:test
      PI
      +
      +7776FU,T3
      -3334FU
      T1
      '** 30 +2726FU
      +8822UM,-3122GI
      +0045KA
      %TORYO
      /
      P1 *  *  *  * -OU *  *  *  *
      P2 *  *  *  *  *  *  *  *  *
      P3 *  *  *  *  *  *  *  *  *
      P4 *  *  *  *  *  *  *  *  *
      P5 *  *  *  *  *  *  *  *  *
      P6 *  *  *  *  *  *  *  *  *
      P7 *  *  *  *  *  *  *  *  *
      P8 * +RY *  *  *  *  *  *  *
      P9 *  *  *  * +OU *  *  *  *
      P+00KA00FU00FU00FU00FU00FU00FU00FU00FU00FU00FU00FU00FU
      P-00KI00GI
      -
      -0052KI
      """;

  private static final String PGN =
      """
      [Event "with ] and FEN in it"]
      [Result "1-0"]

      {1-0} 1. 7g7f {a remark
      [over two lines]} 3c3d $1 (1... 8c8d (1... 4c4d) 2. 2g2f) 2.8h2b+! ; 1g1f
      Sx22 B*45 1-0

      [FEN "4k4/9/9/9/9/9/9/1+R7/4K4 w B12Pgs 1"]

      G*5b *
      """;

  @TempDir Path folder;

  private static List<String> openings(Path path, BookFormat format, int plies) {
    Book book = Book.load(new OpeningsConfig(path, format, plies, false, 1));
    return IntStream.range(0, book.size()).mapToObj(i -> book.opening(i).line()).toList();
  }

  private List<String> openings(String name, String text, Charset charset) throws IOException {
    return openings(Files.writeString(folder.resolve(name), text, charset), null, ALL);
  }

  @Test
  void readsTheMainLineOfEachFormat() throws IOException {
    assertThat(openings("a.kif", KIF + KIF_DIAGRAM, SHIFT_JIS)).containsExactly(EXCHANGE, ENDGAME);
    assertThat(openings("a.csa", CSA, UTF_8)).containsExactly(EXCHANGE, ENDGAME);
    assertThat(openings("a.PGN", PGN, UTF_8)).containsExactly(EXCHANGE, ENDGAME);
  }

  @ParameterizedTest
  @ValueSource(strings = {"utf8.kif", "time-up.kifu", "shift-jis.ki2", "game.jkf"})
  void readsWhatOtherProgramsSave(String name) {
    assertThat(openings(Path.of("src/test/resources/kisen/book", name), null, ALL))
        .containsExactly("startpos moves 7g7f 3c3d");
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-31j", "UTF-8", "UTF-16", "x-UTF-16LE-BOM", "EUC-JP"})
  void theEncodingIsFoundWhateverTheNameOrFirstLineSays(String encoding) throws IOException {
    Charset charset = Charset.forName(encoding);
    String remarks = "# A remark in plain ASCII\n".repeat(1000);

    assertThat(openings("a.kif", KIF.replace("\n", "\r\n"), charset)).containsExactly(EXCHANGE);
    assertThat(openings("a.kifu", remarks + KIF, charset)).containsExactly(EXCHANGE);
    assertThat(openings("a.kif", "#KIF encoding=UTF-8\n" + KIF, charset)).containsExactly(EXCHANGE);
    assertThat(openings("a.kif", "#KIF encoding=Shift_JIS\n" + KIF, charset))
        .containsExactly(EXCHANGE);
  }

  @Test
  void eucJpNeedsNoLongHeader() throws IOException {
    Charset eucJp = Charset.forName("EUC-JP");
    String remark = "#" + "x".repeat(9000) + "\n";

    assertThat(openings("a.kif", "先手：a\n" + remark + KIF, eucJp)).containsExactly(EXCHANGE);
    assertThat(openings("a.ki2", "▲７六歩 △３四歩\n" + remark, eucJp))
        .containsExactly("startpos moves 7g7f 3c3d");
  }

  @Test
  void shiftJisNeedsNoHeaderAndMayHaveWindowsCharacters() throws IOException {
    assertThat(openings("a.kif", "1 ７六歩(77)", SHIFT_JIS)).containsExactly("startpos moves 7g7f");
    assertThat(openings("a.kif", "先手：髙﨑①\n" + KIF, SHIFT_JIS)).containsExactly(EXCHANGE);
  }

  @Test
  void aPgnCommentInAnotherEncodingKeepsItsBrace() throws IOException {
    assertThat(openings("a.pgn", "7g7f {café} 3c3d *", ISO_8859_1))
        .containsExactly("startpos moves 7g7f 3c3d");
  }

  @Test
  void gamesInASecondEncodingAreNotPassedOver() throws IOException {
    Path mixed = Files.writeString(folder.resolve("b.kif"), KIF);
    Files.writeString(mixed, KIF_DIAGRAM, SHIFT_JIS, StandardOpenOption.APPEND);

    assertThatThrownBy(() -> openings(mixed, null, ALL))
        .hasMessageContainingAll("line 19", "mixes encodings");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 Time-up   ( 0:3/)",
        "3 反則手",
        "3 接続切れ ( 0:00/00:01:00)",
        "3 宣言勝ち",
        "3 入玉宣言",
        "3 引き分け",
        "3 詰",
        "3 Resigns\n4 後手の勝ち",
        "3 中断\n4 ２六歩(27)",
        "投了",
        "△時間切れ",
        "後手の勝ち (2手)",
        "3 二歩   ( 0:01/00:00:02)",
        "3 二手指し",
        "3 一手詰み",
        "3 256手到達",
        "3 先手の二歩",
        "3 打ち歩",
        "3 相入玉",
        "3 27点法",
        "3 同一局面4回",
        "2 ８四歩(83)\n3 ２六歩(27)",
        "2 ２六歩(27)\n3 ８四歩(83)",
        "3 Time-up\n2 ８四歩(83)",
        "3 投了\n備考：長考\n変化：2手\n2 ８四歩(83)",
        "3 投了\n変化：1手\n1 ２六歩(27)\n解説：居飛車\n2 ８四歩(83)",
        "3 投了\nまで2手で後手の勝ち\n▲２六歩なら長い"
      })
  void theMainLineEndsAtAnySitesEndingOrAVariation(String ending) throws IOException {
    String game = "手合割：平手\n1 ７六歩(77)\n2 ３四歩(33)\n" + ending + "\n";

    assertThat(openings("a.kif", game + KIF, UTF_8))
        .containsExactly("startpos moves 7g7f 3c3d", EXCHANGE);
  }

  @ParameterizedTest
  @CsvSource({
    "1 ７六歩(77)|2 ３四歩(33)|消費時間：▲0:01△0:01|3 ２二角成(88)",
    "▲７六歩 △３四歩|解説：ここまでは定跡|▲２二角成",
    "1 ７六歩(77) 好手|2 ３四歩(33)+|3 ２二角(88)成   ( 0:01/00:00:02)",
    "1 ７六歩(77) 0:01|2 ３四歩(33)不成|3 ２二角成り(88)",
    "７六歩３四歩２二角 成まで3手",
    "▲７六歩 △３四歩 ▲２二角成 中断|△同銀"
  })
  void notesBetweenAndAfterMovesChangeNothing(String lines) throws IOException {
    assertThat(openings("a.kif", lines.replace('|', '\n'), UTF_8))
        .containsExactly("startpos moves 7g7f 3c3d 8h2b+");
  }

  @ParameterizedTest
  @CsvSource({
    "1 ７六歩(77)|2 ３四歩(33)|3 投了|1 ２六歩(27)|2 ８四歩(83)",
    "1 ７六歩(77)|2 ３四歩(33)|3 Time-up|12六歩(27)|28四歩(83)",
    "01 ７六歩(77)|02 ３四歩(33)|01 ２六歩(27)|02 ８四歩(83)",
    "1 ７六歩(77)|2 ３四歩(33)|変化：1手|1 ５六歩(57)|番号：2|1 ２六歩(27)|2 ８四歩(83)",
    "▲７六歩 △３四歩|まで2手で後手の勝ち||▲２六歩 △８四歩",
    "▲７六歩 △３四歩 ▲投了|▲２六歩 △８四歩",
    "▲７六歩 △３四歩|千日手|▲２六歩 △８四歩",
    "▲７六歩 △３四歩|棋戦：二局目|▲２六歩 △８四歩"
  })
  void aSecondGameNeedsNoPositionInItsHeader(String lines) throws IOException {
    Path file = Files.writeString(folder.resolve("a.kif"), lines.replace('|', '\n'));

    assertThat(openings(file, null, ALL))
        .containsExactly("startpos moves 7g7f 3c3d", "startpos moves 2g2f 8c8d");
    assertThat(openings(file, null, 1))
        .containsExactly("startpos moves 7g7f", "startpos moves 2g2f");
  }

  @Test
  void theMovesAfterADiagramMayStartAtAnyNumber() throws IOException {
    assertThat(openings("a.kif", KIF_DIAGRAM.replace("1 ５二", "88 ５二"), UTF_8))
        .containsExactly(ENDGAME);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 ２二角ナル(88)",
        "3 ２二角(88)なり   ( 0:01/00:00:02)",
        "3 ２二角(88) 成",
        "3 ２二角+(88)",
        "3 ２二角成(88) 4 同銀(31)",
        "▲２二角なり",
        "▲２二角 ﾅﾘ",
        "▲２二角+"
      })
  void aMoveWithUnknownLettersIsRefusedEvenAtTheCut(String move) throws IOException {
    Path file = Files.writeString(folder.resolve("a.kif"), "1 ７六歩(77)\n2 ３四歩(33)\n" + move);

    assertThatThrownBy(() -> openings(file, null, 3))
        .hasMessageContainingAll("line 3:", "２二角", "is no move");
  }

  @Test
  void oddLinesInAHeaderMakeNoGame() throws IOException {
    assertThat(openings("a.kif", "手合割：平手\n81Dojo：rated\n変化：なし\n▲甲 △乙\n" + KIF, UTF_8))
        .containsExactly(EXCHANGE);
  }

  @Test
  void readsKi2WithItsVariationsAndEndings() throws IOException {
    String games =
        """
        先手：甲
        ▲７六歩    △３四歩    ▲２二角成
        *▲２六歩も有力
        △同　銀▲４五角
        まで5手で中断

        変化：2手
        △８四歩
        先手：乙
        ☗76歩 ☖３四歩 ☗投了
        """;

    assertThat(openings("a.ki2", games, UTF_8))
        .containsExactly(EXCHANGE, "startpos moves 7g7f 3c3d");
  }

  /** kisen 0.2.0 gave this one. */
  @Test
  void theFingerprintIsTheOneThatSavedJournalsHold() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csa"), CSA);

    assertThat(Book.load(OpeningsConfig.inOrder(file)).fingerprint())
        .isEqualTo("93-e36dc6cc56d5afe6");
  }

  @Test
  void linesMayEndAnywhereInTheBuffer() throws IOException {
    for (int padding = 8185; padding < 8195; padding++) {
      String text = "'" + "x".repeat(padding) + "\r\nPI\r+\r\n\r\n+7776KY";

      assertThatThrownBy(() -> openings("a.csa", text, UTF_8)).hasMessageContaining("line 5:");
    }
  }

  @Test
  void csaMayGiveOneSideAllOtherPieces() throws IOException {
    assertThat(openings("a.csa", "P-51OU\nP+59OU00KI\nP-00AL\n+", UTF_8))
        .containsExactly("4k4/9/9/9/9/9/9/9/4K4 b G2r2b3g4s4n4l18p 1");
  }

  @Test
  void pgnGamesOfTagsAloneAreKeptApart() throws IOException {
    String first = "4k4/9/9/9/9/9/9/9/4K4 b G 1";
    String second = "4k4/9/9/9/9/9/9/9/4K4 b S 1";
    String text =
        "[Event \"a\"]\n[FEN \"%s\"]\n\n[Event \"b\"]\n[FEN \"%s\"]\n\n[Event \"c\"]\n7g7f";

    assertThat(openings("a.pgn", text.formatted(first, second), UTF_8))
        .containsExactly(first, second, "startpos moves 7g7f");
  }

  @Test
  @Needs(Unix.LINUX_FILES)
  void readsAFileWhoseNameIsNoTextInThisLocale() throws IOException {
    Files.writeString(Path.of(URI.create(folder.toUri() + "%83A.kifu")), KIF);

    assertThat(openings(folder, null, ALL)).containsExactly(EXCHANGE);
  }

  @Test
  void readsHandicaps() throws IOException {
    String twoPieces =
        "sfen lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1 moves 7a6b";

    assertThat(openings("a.kifu", "手合割：二枚落ち\n1６二銀(71)", UTF_8)).containsExactly(twoPieces);
    assertThat(openings("a.csa", "PI82HI22KA\n-\n-7162GI", UTF_8)).containsExactly(twoPieces);
    assertThat(openings("a.ki2", "手合割：左七枚落\n△８二銀", UTF_8))
        .containsExactly(
            "sfen 2sgkg3/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1 moves 7a8b");
  }

  @Test
  void cutsGamesAndLooksNoFurther() throws IOException {
    Path file = Files.writeString(folder.resolve("games"), "7g7f 3c3d nonsense 1-0 2g2f 0-1");

    assertThat(openings(file, BookFormat.PGN, 2))
        .containsExactly("startpos moves 7g7f 3c3d", "startpos moves 2g2f");
  }

  @Test
  void readsAFolderInTheOrderOfItsNames() throws IOException {
    Files.writeString(folder.resolve("2.kif"), KIF, SHIFT_JIS);
    Files.writeString(folder.resolve("1.kifu"), KIF_DIAGRAM);
    Files.writeString(folder.resolve("3.pgn"), "2g2f *");
    Files.writeString(folder.resolve("._2.kif"), "what macOS leaves in archives");
    Files.writeString(folder.resolve("notes.txt"), "no game");

    assertThat(openings(folder, BookFormat.KIF, ALL)).containsExactly(ENDGAME, EXCHANGE);
    assertThat(openings(folder, null, ALL))
        .containsExactly(ENDGAME, EXCHANGE, "startpos moves 2g2f");
    assertThatThrownBy(() -> openings(folder, BookFormat.CSA, ALL))
        .hasMessageContaining("a folder with no CSA files");
  }

  @Test
  void readsSubfoldersAfterAFoldersOwnFiles() throws IOException {
    Path year = Files.createDirectories(folder.resolve("2025/june"));
    Files.writeString(year.resolve("a.ki2"), "▲２六歩");
    Files.writeString(folder.resolve("2025/z.pgn"), "5g5f *");
    Files.writeString(folder.resolve("z.pgn"), "1g1f *");
    Files.writeString(Files.createDirectory(folder.resolve(".trash")).resolve("a.pgn"), "9g9f *");

    assertThat(openings(folder, null, ALL))
        .containsExactly("startpos moves 1g1f", "startpos moves 5g5f", "startpos moves 2g2f");
    assertThat(openings(folder, BookFormat.KI2, ALL)).containsExactly("startpos moves 2g2f");
  }

  @Test
  @Needs(Unix.LINKS_AND_MODES)
  void followsALinkToAFolderOnce() throws IOException {
    Path elsewhere = Files.createDirectory(folder.resolve(".elsewhere"));
    Files.writeString(elsewhere.resolve("a.pgn"), "1g1f *");
    Files.createSymbolicLink(folder.resolve("there"), elsewhere);
    Files.createSymbolicLink(elsewhere.resolve("back"), folder);

    assertThat(openings(folder, null, ALL)).containsExactly("startpos moves 1g1f");
  }

  @Test
  @Needs(Unix.LINUX_FILES)
  void aPipeInAFolderIsRefused() throws Exception {
    assertThat(new ProcessBuilder("mkfifo", folder + "/x.kif").start().waitFor()).isZero();

    assertThatThrownBy(() -> openings(folder, null, ALL)).hasMessageContaining("x.kif is a pipe");
  }

  @Test
  void aFoldersJsonFilesCountOnlyWhenJkfIsAskedFor() throws IOException {
    Files.writeString(folder.resolve("a.jkf.json"), "{\"moves\":[]}");
    Files.writeString(folder.resolve("b.json"), "{\"moves\":[]}");

    assertThat(openings(folder, null, ALL)).hasSize(1);
    assertThat(openings(folder, BookFormat.JKF, ALL)).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          a.pgn  ~ 7g7f\\n7g7f                ~ line 2: "7g7f" is no legal move here
          a.pgn  ~ 1. e4 e5                   ~ line 1: "e4" is no legal move here
          a.pgn  ~ 7g7f {open\\n3c3d          ~ a comment has no closing brace
          a.pgn  ~ 7g7f (2g2f\\n3c3d          ~ a variation has no closing bracket
          a.pgn  ~ [FEN "9/9 b - 1"]          ~ line 1: the board has 2 ranks
          a.pgn  ~ [FEN "4k4/9/4P4/9/9/9/9/9/4K4 b G 1"]\\nG*5b 1-0 ~ ends the game (plies=
          a.pgn  ~ {only a remark}            ~ has no PGN game
          a.csa  ~ PI\\n+\\n+7776KY           ~ line 3: "+7776KY" is no legal move here
          a.csa  ~ PI\\n+\\n-7776FU           ~ line 3: "-7776FU" is no legal move here
          a.csa  ~ +7776FU                    ~ must start with a position
          a.csa  ~ P1 * *                     ~ file 7 of this row
          a.csa  ~ startpos                   ~ "startpos" is no CSA statement
          a.kifu ~ 1 ７六金(77)                ~ is no legal move here
          a.kifu ~ 1 同　歩(77)                ~ is no legal move here
          a.kifu ~ 1 ７六歩(77)\\n> 2 ３四歩(33) ( 0:01) ~ line 2: "> 2 3四歩(33) ( 0:01)" is no move
          a.kifu ~ 1 ７六歩(77)\\n2 ３四       ~ line 2: "3四" is no move
          a.kifu ~ 1 ７六歩(77)\\n2 パス\\n3 ２六歩(27) ~ line 3: a move follows "パス"
          a.kifu ~ 1 ７六歩(77)\\n2 金打       ~ line 2: "金打" is no move
          a.kifu ~ 1 ７六歩(77)\\n2 二歩打     ~ line 2: "二歩打" is no move
          a.kifu ~ 1 ７六歩(77)\\n4 ３四歩(33) ~ line 2: this is move 4, but move 2 is missing
          a.kifu ~ 3 ７六歩(77)                ~ line 1: this is move 3, but move 1 is missing
          a.kifu ~ 1 P-76                     ~ "P-76" is no move
          a.ki2  ~ ▲７六歩 △３四歩\\n▲７四歩   ~ line 2: "▲７四歩" is no legal move here
          a.ki2  ~ ▲７六歩 △３四 ▲２六歩       ~ is no move
          a.ki2  ~ ▲７六歩 ▲３四歩             ~ "▲３四歩" is played out of turn
          a.ki2  ~ ▲５八金                    ~ may be ▲５八金右 or ▲５八金左
          a.ki2  ~ ▲７八金左                  ~ is no legal move here
          a.kifu ~ 手合割：三枚落ち             ~ needs a diagram
          a.kifu ~ | ・ ・|一                  ~ this row has 2 squares
          a.kifu ~ 先手の持駒：歩              ~ the diagram has 0 rows
          """)
  void namesTheFault(String name, String text, String message) {
    assertThatThrownBy(() -> openings(name, text.replace("\\n", "\n"), UTF_8))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(name)
        .hasMessageContaining(message);
  }

  @Test
  void refusesAGameThatEndsInRepetition() {
    assertThatThrownBy(() -> openings("a.pgn", "5i5h 5a5b 5h5i 5b5a ".repeat(4), UTF_8))
        .hasMessageContaining("move 12, 5b5a, ends the game");
  }

  @Test
  void refusesAnEndlessLine() {
    assertThatThrownBy(() -> openings("a.pgn", "x".repeat(5_000_000), UTF_8))
        .hasMessageContaining("line 1: it is longer than");
  }
}

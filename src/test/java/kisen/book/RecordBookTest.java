package kisen.book;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import kisen.book.OpeningsConfig.Format;
import kisen.error.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  private static List<String> openings(Path path, Format format, int plies) {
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

  @Test
  void kifNamesItsEncodingByExtensionFirstLineOrByteOrderMark() throws IOException {
    assertThat(openings("a.kifu", KIF, UTF_8)).containsExactly(EXCHANGE);
    assertThat(openings("a.kif", "#KIF version=2.0 encoding=UTF-8\n" + KIF, UTF_8))
        .containsExactly(EXCHANGE);
    assertThat(openings("converted.kifu", "#KIF version=2.0 encoding=Shift_JIS\n" + KIF, UTF_8))
        .containsExactly(EXCHANGE);
    assertThat(openings("a.kif", "\ufeff" + KIF, UTF_8)).containsExactly(EXCHANGE);
    assertThat(openings("a.kif", KIF.replace("\n", "\r\n"), UTF_16)).containsExactly(EXCHANGE);
  }

  @Test
  void kifInAnotherEncodingIsRefusedWithTheRule() {
    assertThatThrownBy(() -> openings("a.kif", KIF, UTF_8)).hasMessageContaining("ends in .kifu");
    assertThatThrownBy(() -> openings("a.kifu", KIF, SHIFT_JIS)).hasMessageContaining("Shift_JIS");
  }

  @Test
  void aHandicapInAnotherEncodingDoesNotPassForTheEvenStart() throws IOException {
    Path file = Files.writeString(folder.resolve("a.kif"), "手合割：二枚落ち\n1 ６二銀(71)");

    assertThatThrownBy(() -> openings(file, null, 0)).hasMessageContaining("ends in .kifu");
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
  @EnabledOnOs(OS.LINUX)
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
  }

  @Test
  void cutsGamesAndLooksNoFurther() throws IOException {
    Path file = Files.writeString(folder.resolve("games"), "7g7f 3c3d nonsense 1-0 2g2f 0-1");

    assertThat(openings(file, Format.PGN, 2))
        .containsExactly("startpos moves 7g7f 3c3d", "startpos moves 2g2f");
  }

  @Test
  void readsAFolderInTheOrderOfItsNames() throws IOException {
    Files.writeString(folder.resolve("2.kif"), KIF, SHIFT_JIS);
    Files.writeString(folder.resolve("1.kifu"), KIF_DIAGRAM);
    Files.writeString(folder.resolve("3.pgn"), "2g2f *");
    Files.writeString(folder.resolve("._2.kif"), "what macOS leaves in archives");
    Files.writeString(folder.resolve("notes.txt"), "no game");

    assertThat(openings(folder, Format.KIF, ALL)).containsExactly(ENDGAME, EXCHANGE);
    assertThat(openings(folder, null, ALL))
        .containsExactly(ENDGAME, EXCHANGE, "startpos moves 2g2f");
    assertThatThrownBy(() -> openings(folder, Format.CSA, ALL))
        .hasMessageContaining("a folder with no CSA files");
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
          a.kifu ~ 1 ７六歩(77)\\n> 2 ３四歩(33) ( 0:01) ~ is no numbered move
          a.kifu ~ ▲７六歩 △３四歩             ~ this is KI2
          a.ki2u ~ ▲７六歩 △３四歩             ~ this is KI2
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
  void refusesAnEndlessLine() {
    assertThatThrownBy(() -> openings("a.pgn", "x".repeat(5_000_000), UTF_8))
        .hasMessageContaining("line 1: it is longer than");
  }
}

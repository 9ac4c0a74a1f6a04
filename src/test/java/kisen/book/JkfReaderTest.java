package kisen.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import kisen.error.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JkfReaderTest {
  private static final String EXCHANGE =
      """
      {"header": {"先手": "甲"}, "initial": null, "moves": [{"comments": ["start"]},
       {"move": {"from": @77, "to": @76, "piece": "FU", "color": 0}, "time": {"now": {"s": 1}}},
       {"move": {"from": @33, "to": @34, "piece": "FU"},
        "forks": [[{"move": {"from": @83, "to": @84, "piece": "FU"}}]]},
       {"move": {"from": @88, "to": @22, "piece": "KA", "promote": true, "capture": "KA"}},
       {"move": {"from": @31, "same": true, "piece": "GI"}},
       {"move": {"from": null, "to": @45, "piece": "KA"}},
       {"special": "CHUDAN"},
       {"move": {"from": @83, "to": @84, "piece": "FU"}}]}
      """;

  @TempDir Path folder;

  /** In the JSON, @76 stands for the square 7f. */
  private List<String> openings(String json, int plies) throws IOException {
    String text = json.replaceAll("@(\\d)(\\d)", "{\"x\": $1, \"y\": $2}");
    Path file = Files.writeString(folder.resolve("a.jkf"), text);
    Book book = Book.load(new OpeningsConfig(file, null, plies, false, 1));
    return IntStream.range(0, book.size()).mapToObj(i -> book.opening(i).line()).toList();
  }

  @Test
  void readsTheMainLine() throws IOException {
    assertThat(openings("\ufeff" + EXCHANGE, 99))
        .containsExactly("startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e");
  }

  @Test
  void cutsEachGameOfAListOrOfJoinedFiles() throws IOException {
    assertThat(openings("[" + EXCHANGE + "," + EXCHANGE + "]" + EXCHANGE, 1))
        .containsExactly("startpos moves 7g7f", "startpos moves 7g7f", "startpos moves 7g7f");
  }

  @Test
  void readsWordsInPlaceOfOriginsAndAPresetAfterTheMoves() throws IOException {
    String game =
        """
        {"moves": [{}, {"move": {"to": @52, "piece": "KI", "relative": "R"}},
          {"move": {"to": @76, "piece": "FU"}}], "initial": {"preset": "2"}}
        """;

    assertThat(openings(game, 99))
        .containsExactly(
            "sfen lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1 moves 6a5b 7g7f");
  }

  @Test
  void readsABoardAndADropBesideALikePiece() throws IOException {
    String empty = "[{},{},{},{},{},{},{},{},{}]";
    String first =
        """
        [{"color": 1, "kind": "OU"},{},{},{},{},{},
         {"color": 0, "kind": "TO"},{"color": 0, "kind": "KI"},{"color": 0, "kind": "OU"}]
        """;
    String game =
        """
        {"initial": {"preset": "OTHER",
          "data": {"color": 1, "board": [%s], "hands": [{"KI": 1, "OU": 0}, {"FU": 2}]}},
         "moves": [{}, {"move": {"from": @11, "to": @21, "piece": "OU"}},
          {"move": {"to": @28, "piece": "KI"}}]}
        """
            .formatted(first + ("," + empty).repeat(8));

    assertThat(openings(game, 99))
        .containsExactly("sfen 8k/9/9/9/9/9/8+P/8G/8K w G2p 1 moves 1a2a G*2h");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @34             | @35             | line 3: "３五歩(33)" is no legal move here
          @34             | @30             | line 3: "y" must be a number from 1 to 9
          "GI"            | "S"             | line 6: "S" is not a piece
          "same": true    | "same": false   | line 6: a move needs
          "promote": true | "promote": "+"  | line 5: "promote" must be true or false
          "moves"         | "plies"         | line 1: a JKF game has a list called "moves"
          "initial": null | "initial": {"preset": "3"}     | line 1: the preset "3" needs
          "initial": null | "initial": {"data": {"board": []}} | "board" must have 9 elements
          "CHUDAN"},      | "CHUDAN"}       | line 9: not valid JSON
          """)
  void namesTheLineAndTheFault(String good, String bad, String message) {
    assertThatThrownBy(() -> openings(EXCHANGE.replace(good, bad), 99))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("a.jkf", message);
  }
}

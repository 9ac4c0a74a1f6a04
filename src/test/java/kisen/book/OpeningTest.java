package kisen.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import kisen.shogi.InvalidPositionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningTest {
  /** Stands in the rows below for a board with a few pieces. */
  private static String expand(String line) {
    return line.replace("BOARD", "4k4/9/4p4/9/9/9/4P4/9/4K4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BOARD b - 7                             | BOARD b - 7
          BOARD w 2pG                             | BOARD w G2p 1
          sfen BOARD b - 0                        | BOARD b - 1
          position  sfen  BOARD  w  -  8          | BOARD w - 8
          BOARD b - moves 5g5f                    | sfen BOARD b - 1 moves 5g5f
          position sfen BOARD b G 3 moves G*5e    | sfen BOARD b G 3 moves G*5e
          BOARD b - 7; id "x";                    | BOARD b - 7
          BOARD b - bm 5g5f; c0 "# 1";            | BOARD b - 1
          BOARD b - 7 # moves 5g5f                | BOARD b - 7
          BOARD b - 7 // level                    | BOARD b - 7
          BOARD[] w - 3                           | BOARD b - 5
          BOARD[-] b - 3                          | BOARD w - 6
          BOARD[PPg] w 0 4                        | BOARD b 2Pg 7
          BOARD[gP] b - - 2 5                     | BOARD w Pg 10
          BOARD[] w - - hmvc 0; fmvn 6;           | BOARD b - 11
          BOARD[] w - - bm e3e4;                  | BOARD b - 1
          position fen BOARD[] w                  | BOARD b - 1
          startpos moves 7g7f                     | startpos moves 7g7f
          position startpos moves 7g7f resign     | startpos moves 7g7f
          moves 7g7f 3c3d rep_draw                | startpos moves 7g7f 3c3d
          startpos | lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1
          4k4/4R4/9/9/9/9/9/9/4K4 w - 2           | 4k4/4R4/9/9/9/9/9/9/4K4 w - 2
          """)
  void everyFormOfLineIsRead(String line, String canonical) {
    assertThat(Opening.parse(expand(line)).line()).isEqualTo(expand(canonical));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hello                                   | expected an SFEN, a Fairy FEN or startpos
          position                                | but found nothing
          BOARD                                   | the side to move must be b or w
          BOARD b                                 | the hands are missing
          BOARD b 7                               | a count in the hands
          BOARD] w                                | the hands have a ] but no [
          BOARD[] w - 600000                      | the move number must be
          BOARD b - 1 5g5f                        | "5g5f" follows the position
          BOARD b - 5g5f                          | "5g5f" follows the position
          BOARD b - 1 move 5g5f;                  | "move" follows the position
          BOARD b - 1 BOARD w - 1                 | follows the position
          startpos 7g7f                           | "7g7f" follows the position
          startpos moves 7g7f P-34                | "P-34" is not a USI move
          startpos moves 7g7f resign 3c3d         | "3c3d" follows resign
          startpos moves 7g7f 7f7e                | move 2, 7f7e, is illegal
          4k4/9/9/9/9/9/9/9/9 b G 1               | a game needs both kings
          4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1         | the game is already over
          4k4/9/4P4/9/9/9/9/9/4K4 b G moves G*5b  | move 1, G*5b, ends the game
          """)
  void aBadLineIsExplained(String line, String cause) {
    assertThatThrownBy(() -> Opening.parse(expand(line)))
        .isInstanceOf(InvalidPositionException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aLineThatEndsInRepetitionIsOver() {
    assertThatThrownBy(() -> Opening.parse("moves" + " 5i5h 5a5b 5h5i 5b5a".repeat(3)))
        .hasMessageContaining("move 12, 5b5a, ends the game");
  }

  @Test
  void aDamagedLineIsRefusedOrReadsBackTheSame() {
    var random = new Random(1);
    String[] seeds = {"sfen BOARD b 2Pg 3 moves 5g5f G*5e win", "BOARD[Pg] w - - hmvc 0; fmvn 6;"};
    String alphabet = "019+-*/[];# \tbwkKPpe歩";
    int read = 0;
    for (int i = 0; i < 20_000; i++) {
      var line = new StringBuilder(expand(seeds[i % 2]));
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(line.length());
        int letter = random.nextInt(alphabet.length());
        line.replace(
            at, at + random.nextInt(3), alphabet.substring(letter, letter + random.nextInt(2)));
      }
      Opening opening;
      try {
        opening = Opening.parse(line.toString());
      } catch (InvalidPositionException refused) {
        continue;
      }
      assertThat(Opening.parse(opening.line())).as("%s", line).isEqualTo(opening);
      read++;
    }
    assertThat(read).isBetween(1000, 19_000);
  }
}

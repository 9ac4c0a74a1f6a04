package kisen.shogi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IllegalMovesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          4k4/9/9/9/9/9/9/9/4K4 b - 1       | none  | that is no move in USI
          4k4/9/9/9/9/9/9/9/4K4 b - 1       | 7g7f  | there is no piece on 7g
          4k4/9/9/9/9/9/9/9/4K4 b - 1       | 5a5b  | the king on 5a is the opponent's
          4k4/9/9/9/9/9/4P4/4R4/4K4 b - 1   | 5h5e  | the rook on 5h cannot reach 5e
          4k4/9/9/9/9/9/9/4+S4/4K4 b - 1    | 5i5h  | its own promoted silver is on 5h
          4k4/9/9/9/9/9/2P6/9/4K4 b - 1     | 7g7f+ | the pawn on 7g cannot promote on 7f
          4k4/9/9/9/9/9/9/p8/4K4 w - 1      | 9h9i  | the pawn on 9h must promote on 9i
          4k4/4r4/9/9/9/9/9/4G4/4K4 b - 1   | 5h4h  | its king would be in check
          4k4/9/9/9/9/9/9/9/4K4 b g 1       | G*5e  | it has no gold in hand
          4k4/9/9/9/9/9/9/9/4K4 b G 1       | G*5a  | there is already a piece on 5a
          4k4/9/9/9/9/9/9/9/4K4 b N 1       | N*1b  | a knight on 1b could never move
          4k4/9/9/9/9/9/2P6/9/4K4 b P 1     | P*7e  | it would have two pawns on file 7
          4k4/4r4/9/9/9/9/9/9/4K4 b P 1     | P*7e  | its king would be in check
          7nk/9/7G1/9/9/9/9/9/4K4 b P 1     | P*1b  | a pawn may not be dropped to give mate
          """)
  void namesTheRuleThatAMoveBreaks(String sfen, String move, String reason) {
    assertThat(IllegalMoves.explain(Sfen.parse(sfen), Move.parse(move))).isEqualTo(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          OFF       | 4K4/9/9/9/9/9/9/9/4k4 b - 1           | this match has no declarations
          POINTS_27 | 4k4/9/9/9/9/9/9/9/4K4 b - 1           | its king is not in the enemy camp
          POINTS_27 | 4K4/9/9/4r4/9/9/9/9/4k4 b - 1         | its king is in check
          POINTS_27 | 4K4/9/PPP6/9/9/9/9/9/4k4 b - 1        | it has 3 of the 10 pieces needed in the enemy camp
          POINTS_27 | R3K4/9/PPPPPPPPP/9/9/9/9/9/4k4 b G 1  | it has 15 of the 28 points needed
          POINTS_24 | R3K4/9/PPPPPPPPP/9/9/9/9/9/4k4 b G 1  | it has 15 of the 24 points needed
          """)
  void namesWhatADeclarationLacks(ImpasseRule rule, String sfen, String reason) {
    assertThat(rule.objection(Sfen.parse(sfen))).isEqualTo(reason);
  }
}

package kisen.shogi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SfenTest {
  @ParameterizedTest
  @CsvSource({
    "4k4/9/9/9/9/9/9/9/4K4 b -, 4k4/9/9/9/9/9/9/9/4K4 b - 1",
    "' 4k4/9/9/9/9/9/9/9/4K4  w pP1GpP 0', 4k4/9/9/9/9/9/9/9/4K4 w G2P2p 1",
    "+P+L+Nk5/9/9/9/9/9/9/9/1111K2+p+r w 14P 77, +P+L+Nk5/9/9/9/9/9/9/9/4K2+p+r w 14P 77",
    "4k4/9/p3+P3P/4P4/4p4/9/9/9/9 b - 1, 4k4/9/p3+P3P/4P4/4p4/9/9/9/9 b - 1"
  })
  void whatIsReadIsWrittenCanonically(String sfen, String canonical) {
    assertThat(Sfen.format(Sfen.parse(sfen))).isEqualTo(canonical);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          4k4/9/9/9/9/9/9/9/4K4 b           | an SFEN has a board, b or w, the hands
          4k4/9/9/9/9/9/9/9/4K4 x - 1       | the side to move must be b or w
          4k4/9/9/9/9/9/9/4K4 b - 1         | the board has 8 ranks, not 9
          4k4/9/9/9/9/9/9/9/4K4/9 b - 1     | the board has more than 9 ranks
          4k4/8/9/9/9/9/9/9/4K4 b - 1       | rank 2 has 8 squares, not 9
          4k4/9/9/9/9/9/9/9/4K5 b - 1       | rank 9 has 10 squares, not 9
          4k4/9/9P/9/9/9/9/9/4K4 b - 1      | rank 3 has more than 9 squares
          4k4/9/9/9/4歩4/9/9/9/4K4 b - 1    | '歩' is not a piece
          4k4/9/9/9/09/9/9/9/4K4 b - 1      | '0' is not a piece
          4k4/9/9/9/9/9/9/9/4K3+ b - 1      | '+' is not a piece
          4k4/9/9/9/4+G4/9/9/9/4K4 b - 1    | 'G' cannot be promoted
          4k4/9/9/9/9/9/9/9/K3K4 b - 1      | sente has two kings
          4k4/p8/p8/9/9/9/9/9/4K4 b - 1     | gote has two pawns on file 9
          4k4/8P/9/9/9/9/9/8P/4K4 b - 1     | sente has two pawns on file 1
          4k4/N8/9/9/9/9/9/9/4K4 b - 1      | the knight on 9b can never move
          4k4/9/9/9/9/9/9/9/4K3l b - 1      | the lance on 1i can never move
          4k4/9/9/9/9/9/9/9/4K3+R b 2r 1    | there are 3 rooks, but a set has 2
          4k4/9/9/9/9/9/9/9/4K4 b K 1       | a hand cannot hold a king
          4k4/9/9/9/9/9/9/9/4K4 b 0P 1      | a count in the hands
          4k4/9/9/9/9/9/9/9/4K4 b - -1      | the move number must be
          4k4/9/9/9/4R4/9/9/9/4K4 b - 1     | gote is in check, but sente is to move
          """)
  void aFaultIsExplained(String sfen, String cause) {
    assertThatThrownBy(() -> Sfen.parse(sfen))
        .isInstanceOf(InvalidPositionException.class)
        .hasMessageContaining(cause);
  }
}

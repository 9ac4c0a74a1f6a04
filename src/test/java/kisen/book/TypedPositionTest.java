package kisen.book;

import static org.assertj.core.api.Assertions.assertThat;

import kisen.shogi.Sfen;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedPositionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          moves 7g7f resign | lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2
          position sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b | 4k4/4G4/4P4/9/9/9/9/9/9 w - 2
          9/9/9/9/9/9/9/9/9 b P moves P*5e                     | 9/9/9/9/4P4/9/9/9/9 w - 2
          4k4/9/9/9/9/9/9/9/9[GG] w - 3                        | 4k4/9/9/9/9/9/9/9/9 b 2G 5
          4k4/9/9/9/9/9/9/9/9　ｗ　-　7; id "x";               | 4k4/9/9/9/9/9/9/9/9 w - 7
          'sfen 4k4/9/9/9/9/9/9/9/9 w\n- 7\n'                  | 4k4/9/9/9/9/9/9/9/9 w - 7
          """)
  void takesEveryFormOfABookLineWithOrWithoutKings(String typed, String sfen) {
    assertThat(Sfen.format(TypedPosition.parse(typed))).isEqualTo(sfen);
  }
}

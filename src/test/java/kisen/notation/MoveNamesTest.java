package kisen.notation;

import static org.assertj.core.api.Assertions.assertThat;

import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class MoveNamesTest {
  @ParameterizedTest(name = "{1} in {0}")
  @CsvFileSource(resources = "/rules/names.tsv", delimiter = '\t', numLinesToSkip = 1)
  void agreeWithOtherLibraries(String sfen, String usi, String western, String kif, String ki2) {
    Position position = Sfen.parse(sfen);
    int move = Move.parse(usi);

    assertThat(WesternNames.of(position, move)).isEqualTo(western);
    assertThat(JapaneseNames.kif(position, move, Move.NONE)).isEqualTo(kif);
    assertThat(JapaneseNames.ki2(position, move, Move.NONE)).isEqualTo(ki2);
  }

  @ParameterizedTest
  @CsvSource({
    "8h2b+, 3a2b, 同　銀(31), △同　銀",
    "8h2b+, 1a1b, １二香(11), △１二香",
  })
  void theSquareOfThePreviousMoveIsCalledTheSame(
      String previous, String usi, String kif, String ki2) {
    Position position =
        Sfen.parse("lnsgkgsnl/1r5+B1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w B 4");

    assertThat(JapaneseNames.kif(position, Move.parse(usi), Move.parse(previous))).isEqualTo(kif);
    assertThat(JapaneseNames.ki2(position, Move.parse(usi), Move.parse(previous))).isEqualTo(ki2);
  }
}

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

  @ParameterizedTest(name = "{1} in {0}")
  @CsvFileSource(resources = "/rules/names.tsv", delimiter = '\t', numLinesToSkip = 1)
  void areReadBack(String sfen, String usi, String western, String kif, String ki2) {
    Position position = Sfen.parse(sfen);

    assertThat(Move.toUsi(WesternNames.parse(position, western))).isEqualTo(usi);
    assertThat(read(position, kif)).isEqualTo(usi);
    assertThat(read(position, ki2)).isEqualTo(usi);
  }

  @ParameterizedTest
  @CsvSource({
    "4k4/9/9/9/9/9/9/9/3GK4 b S, ５八金左上, 6i5h",
    "4k4/9/9/9/9/9/9/9/3GK4 b S, 58銀打, S*5h",
    "4k4/9/9/7S1/9/9/9/9/4K4 b -, ２三銀, 2d2c",
    "4k4/9/9/7S1/9/9/9/9/4K4 b -, 二三銀生, 2d2c",
    "4k4/9/9/9/+R8/8+R/9/9/4K4 b -, １五竜行, 1f1e",
    "4k4/9/9/9/9/9/9/9/K6+R+R b -, １八龍直, 1i1h",
    "4k4/9/9/9/9/9/9/9/r2GKG3 b -, ５八金, 4i5h",
    "4k4/9/9/9/9/9/9/9/3GKG3 b -, ５八金（４９）, 4i5h"
  })
  void japaneseNamesAreReadAsPeopleWriteThem(String sfen, String name, String usi) {
    assertThat(read(Sfen.parse(sfen), name)).isEqualTo(usi);
  }

  private static String read(Position position, String name) {
    return Move.toUsi(new JapaneseMoveScanner(name).next().find(position, Move.NONE));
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

package kisen.notation;

import static org.assertj.core.api.Assertions.assertThat;

import kisen.shogi.PieceType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KanjiTest {
  @ParameterizedTest
  @CsvSource({
    "PAWN, 歩, 歩",
    "GOLD, 金, 金",
    "PROMOTED_LANCE, 成香, 杏",
    "PROMOTED_KNIGHT, 成桂, 圭",
    "PROMOTED_SILVER, 成銀, 全",
    "DRAGON, 龍, 龍"
  })
  void writesAndReadsBothNamesOfAPiece(PieceType type, String name, char inDiagram) {
    assertThat(Kanji.piece(type)).isEqualTo(name);
    assertThat(Kanji.diagramPiece(type)).isEqualTo(inDiagram);
    assertThat(Kanji.parsePiece(name)).isEqualTo(type);
    assertThat(Kanji.parsePiece(String.valueOf(inDiagram))).isEqualTo(type);
  }

  @ParameterizedTest
  @CsvSource({"王, KING", "竜, DRAGON", "成,", "歩香,", "'',"})
  void readsVariantsAndNothingElse(String name, PieceType type) {
    assertThat(Kanji.parsePiece(name)).isEqualTo(type);
  }

  @Test
  void readsNumerals() {
    assertThat(Kanji.parseNumber("十")).isEqualTo(10);
    assertThat(Kanji.parseNumber("十八")).isEqualTo(18);
    assertThat(Kanji.parseNumber("十九")).isZero();
  }
}

package kisen.shogi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTest {
  @ParameterizedTest
  @CsvSource({"7g7f, 0x1E3B", "8h2b+, 0xA30A", "P*5e, 0x40A8"})
  void hasYaneuraOusLayout(String usi, int code) {
    assertThat(Move.parse(usi)).isEqualTo(code);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", "7g7", "7g7g", "7g7f=", "7g7f++", "0g7f", "7j7f", "7G7F", "K*5e", "p*5e", "P*5e+",
        "７g7f"
      })
  void malformedTextIsNoMove(String text) {
    assertThat(Move.parse(text)).isEqualTo(Move.NONE);
    assertThat(Position.start().isLegal(Move.parse(text))).isFalse();
  }
}

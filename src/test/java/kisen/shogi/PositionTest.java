package kisen.shogi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import kisen.fixtures.Fixture;
import kisen.fixtures.FixtureStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
  /** The counts come from shogiops and tsshogi. */
  @ParameterizedTest
  @CsvSource({"7nk/9/7G1/9/9/9/9/9/9 b P 1, 76", "7nk/9/7G1/9/9/9/9/9/9 w p 1, 71"})
  void theAttackerInAMatingProblemNeedsNoKing(String sfen, int moves) {
    assertThat(Sfen.parse(sfen).legalMoves()).hasSize(moves);
  }

  @Test
  void aCopyIsIndependent() {
    Position original = Position.start();
    original.copy().make(Move.parse("7g7f"));

    assertThat(Sfen.format(original)).isEqualTo(Sfen.START);
  }

  @Test
  void everyHandicapIsAmongTheFixtures() {
    assertThat(FixtureStore.builtIn().stream().flatMap(file -> file.cases().stream()))
        .extracting(Fixture::sfen)
        .containsAll(Arrays.stream(Handicap.values()).map(Handicap::sfen).toList());
  }
}

package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import kisen.error.BadInputException;
import kisen.report.ConsoleOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleFlagsTest {
  @Test
  void readsEachFlag() {
    assertThat(read("-output format=cutechess -ratinginterval 0 -scoreinterval 4 -show-latency"))
        .isEqualTo(
            new ConsoleOptions(ConsoleOptions.ConsoleFormat.CUTECHESS, 0, 4, true, false, null));
  }

  @ParameterizedTest
  @CsvSource({
    "-output format=xml, -output format=xml: expected one of fastchess",
    "-output fromat=cutechess, Did you mean format=?",
    "-ratinginterval -1, -ratinginterval -1: expected a whole number",
    "-scoreinterval x, -scoreinterval x: expected a whole number"
  })
  void namesTheFlagOfABadValue(String args, String message) {
    assertThatThrownBy(() -> read(args))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"2, 10", "10, 10", "30, 90", "256, 6553"})
  void aLargeFieldIsReportedLessOften(int engines, long interval) {
    assertThat(new ConsoleFlags().options(engines).ratingInterval()).isEqualTo(interval);
  }

  private static ConsoleOptions read(String args) {
    var flags = new ConsoleFlags();
    CommandRunner.parse(Commands.parser(flags), List.of(args.split(" ")));
    return flags.options(2);
  }
}

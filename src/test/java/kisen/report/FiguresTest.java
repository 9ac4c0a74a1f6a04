package kisen.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Random;
import kisen.text.Times;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
  @ParameterizedTest
  @CsvSource({"-0.004, 0.00", "-0.0, 0.00", "-0.006, -0.01", "9.999, 10.00", "3.05, 3.05"})
  void roundsWithoutANegativeZero(double number, String text) {
    assertThat(Figures.fixed(number, 2)).isEqualTo(text);
  }

  @Test
  void agreesWithTheJdk() {
    new Random(1)
        .doubles(1000, -1e6, 1e6)
        .forEach(
            x -> assertThat(Figures.fixed(x, 3)).isEqualTo(String.format(Locale.ROOT, "%.3f", x)));
  }

  @ParameterizedTest
  @CsvSource({"0, 00:00:00", "3723, 01:02:03", "360000, 100:00:00"})
  void writesAClock(long seconds, String text) {
    assertThat(Times.clock(seconds)).isEqualTo(text);
  }
}

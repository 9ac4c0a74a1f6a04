package kisen.shogi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PerftTest {
  /** The deep published rows run with {@code -Dperft.nodes=10000000000}. */
  private static final long MAX_NODES = Long.getLong("perft.nodes", 20_000_000);

  static List<Arguments> rows() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/rules/perft.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t"))
        .filter(row -> Long.parseLong(row[2]) <= MAX_NODES)
        .map(row -> Arguments.of(row[0], row[1], row[2]))
        .toList();
  }

  @ParameterizedTest(name = "{0} to depth {1}")
  @MethodSource("rows")
  void countsWhatOtherGeneratorsCount(String sfen, int depth, long nodes) {
    Position position = Sfen.parse(sfen);

    assertThat(Perft.count(position, depth)).isEqualTo(nodes);
    assertThat(Sfen.format(position)).isEqualTo(sfen);
  }
}

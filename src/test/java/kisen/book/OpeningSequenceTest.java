package kisen.book;

import static kisen.book.OpeningsConfig.ALL_PLIES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import kisen.shogi.Handicap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningSequenceTest {
  @TempDir Path folder;

  private OpeningSequence sequence(int size, boolean shuffled, long start, long seed)
      throws IOException {
    Path file = folder.resolve("book.epd");
    Files.write(file, IntStream.rangeClosed(1, size).mapToObj(BookTest::numbered).toList());
    var config = new OpeningsConfig(file, null, ALL_PLIES, shuffled, start);
    return new OpeningSequence(Book.load(config), config, seed);
  }

  /** Returns the book's line numbers in the first rounds. */
  private static List<Integer> played(OpeningSequence sequence, int rounds) {
    return IntStream.rangeClosed(1, rounds)
        .mapToObj(round -> sequence.forRound(round).position().moveNumber())
        .toList();
  }

  @Test
  void randomPliesDependOnlyOnTheSeedAndTheRound() {
    Book start = Book.load(OpeningsConfig.of(Handicap.EVEN));
    var openings = new HashSet<Opening>();
    for (long seed = 1; seed <= 2; seed++) {
      var sequence = new OpeningSequence(start, OpeningsConfig.of(Handicap.EVEN), seed, 8, null);
      for (long round = 1; round <= 50; round++) {
        Opening opening = sequence.forRound(round);
        assertThat(Opening.parse(opening.line()).moves()).hasSize(8);
        assertThat(sequence.forRound(round)).isEqualTo(opening);
        openings.add(opening);
      }
    }

    assertThat(openings).hasSize(100);
  }

  @Test
  void aBookInOrderStartsWhereAskedAndWraps() throws IOException {
    assertThat(played(sequence(4, false, 3, 0), 6)).containsExactly(3, 4, 1, 2, 3, 4);
    assertThat(played(sequence(10, false, Long.MAX_VALUE, 0), 5)).containsExactly(7, 8, 9, 10, 1);
  }

  @ParameterizedTest
  @CsvSource({"1, 5", "3, 3", "4, 2", "5, 1", "99, 1"})
  void onlyTheFirstRoundPastTheEndWraps(long start, long round) throws IOException {
    assertThat(LongStream.rangeClosed(1, 20).filter(sequence(4, true, start, 0)::wrapsAt))
        .containsExactly(round);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 63, 64, 65, 257, 1000})
  void aShuffledPassPlaysEachOpeningOnce(int size) throws IOException {
    assertThat(played(sequence(size, true, 1, size), size)).hasSize(size).doesNotHaveDuplicates();
  }

  @Test
  void startCountsWithinTheShuffledOrder() throws IOException {
    assertThat(played(sequence(50, true, 11, 7), 10))
        .isEqualTo(played(sequence(50, true, 1, 7), 20).subList(10, 20));
  }

  /** Journals depend on these values, which a separate program worked out. */
  @Test
  void theShuffleNeverChanges() throws IOException {
    assertThat(played(sequence(1000, true, 1, 42), 6))
        .containsExactly(154, 665, 238, 822, 334, 972);
  }

  @Test
  void seedsFavourNoOrder() {
    var counts = new HashMap<List<Integer>, Integer>();
    for (int seed = 0; seed < 24_000; seed++) {
      var shuffle = new SeededPermutation(4, seed);
      counts.merge(IntStream.range(0, 4).mapToObj(shuffle::at).toList(), 1, Integer::sum);
    }

    assertThat(counts.values()).hasSize(24).allMatch(count -> Math.abs(count - 1000) < 130);
  }
}

package kisen.tournament;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import kisen.game.Pairing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
  /** Each game is written as its round, then sente's letter and gote's. */
  @ParameterizedTest(name = "{6}")
  @CsvSource({
    "2, 0, 2, 2, true, false, 1AB 1BA 2AB 2BA",
    "2, 0, 1, 4, true, false, 1AB 1BA 1AB 1BA",
    "2, 0, 3, 1, true, false, 1AB 2BA 3AB",
    "2, 0, 1, 2, false, false, 1AB 1AB",
    "2, 0, 1, 2, true, true, 1BA 1AB",
    "2, 0, 2, 1, false, true, 1BA 2BA",
    "3, 0, 1, 2, true, false, 1AB 1BA 1AC 1CA 1BC 1CB",
    "4, 0, 2, 1, true, false, 1AB 1AC 1AD 1BC 1BD 1CD 2BA 2CA 2DA 2CB 2DB 2DC",
    "4, 1, 1, 2, true, false, 1AB 1BA 1AC 1CA 1AD 1DA",
    "5, 2, 1, 1, true, false, 1AC 1AD 1AE 1BC 1BD 1BE",
  })
  void listsEveryGame(
      int engines, int seeds, long rounds, int games, boolean swap, boolean reverse, String all) {
    var schedule = new Schedule(engines, seeds, rounds, games, swap, reverse);

    assertThat(
            LongStream.rangeClosed(1, schedule.games())
                .mapToObj(schedule::pairing)
                .map(game -> "" + game.round() + letter(game.sente()) + letter(game.gote()))
                .collect(joining(" ")))
        .isEqualTo(all);
  }

  @Test
  void anEndlessRunCountsPastTheRangeOfAnInt() {
    var schedule = new Schedule(2, 0, Schedule.ENDLESS, 2, true, false);

    assertThat(schedule.pairing(6_000_000_000L))
        .isEqualTo(new Pairing(6_000_000_000L, 3_000_000_000L, 1, 0));
  }

  @Test
  void theNextGameIsTheLowestThatIsMissing() {
    var numbers = new GameNumbers();
    LongStream.of(4, 1, 2, 6).forEach(numbers::add);

    assertThat(numbers.add(4)).isFalse();
    assertThat(LongStream.generate(numbers::next).peek(numbers::add).limit(3))
        .containsExactly(3L, 5L, 7L);
    assertThat(numbers.size()).isEqualTo(7);
  }

  private static char letter(int engine) {
    return (char) ('A' + engine);
  }
}

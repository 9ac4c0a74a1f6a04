package kisen.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kisen.report.RatingList.Entrant;
import kisen.report.RatingList.RatedEngine;
import kisen.tournament.Meeting;
import kisen.tournament.Tally;
import org.junit.jupiter.api.Test;

class RatingListTest {
  private static Meeting meeting(int first, int second, long wins, long losses, long draws) {
    var tally = new Tally(wins, losses, draws, 0, 0, 0, 0, 0, 0, 0);
    return new Meeting(first, second, tally, tally);
  }

  private static RatingList.Field field(List<String> names, Meeting... meetings) {
    return new RatingList.Field(
        names.stream().map(name -> new Entrant(Set.of(name), "1 nodes")).toList(),
        List.of(meetings));
  }

  /** The ratings are those that SciPy finds by maximising the Bradley–Terry likelihood. */
  @Test
  void ratingsAreTheMostLikelyOnesAgainstTheAnchor() {
    RatingList list =
        RatingList.of(
            field(
                List.of("a", "b", "c", "d"),
                meeting(0, 1, 60, 30, 10),
                meeting(1, 2, 45, 50, 5),
                meeting(0, 2, 140, 40, 20),
                meeting(2, 3, 30, 15, 5),
                meeting(1, 3, 20, 20, 0)),
            "b",
            1000);

    assertThat(list.ranking().stream().map(engine -> engine.row().name()))
        .containsExactly("a", "b", "c", "d");
    assertThat(list.ranking().stream().mapToDouble(engine -> engine.row().elo()).toArray())
        .containsExactly(new double[] {1159.015, 1000, 996.707, 939.718}, within(0.001));
    assertThat(list.games()).isEqualTo(490);
  }

  /** 400 level games with no draws have an error of 1.96 · 173.72 / √(400 / 4) = 34.05 Elo. */
  @Test
  void errorsAddUpAlongAChainFromTheAnchor() {
    RatingList list =
        RatingList.of(
            field(List.of("a", "b", "c"), meeting(0, 1, 200, 200, 0), meeting(1, 2, 200, 200, 0)),
            "a",
            0);

    assertThat(list.ranking().stream().mapToDouble(engine -> engine.row().eloError()).toArray())
        .containsExactly(new double[] {0, 34.05, 34.05 * Math.sqrt(2)}, within(0.01));
  }

  /** Each step of 75 % is 190.85 Elo. */
  @Test
  void aPerfectScoreAtOneEndDoesNotShortenALadder() {
    var names = new ArrayList<>(List.of("top"));
    var meetings = new ArrayList<>(List.of(meeting(0, 1, 20, 0, 0)));
    for (int i = 1; i <= 21; i++) {
      names.add("n" + i);
      meetings.add(meeting(i, i + 1, 3000, 1000, 0));
    }
    meetings.remove(21);

    RatingList list = RatingList.of(field(names, meetings.toArray(Meeting[]::new)), "n21", 0);

    assertThat(list.ranking().get(1).row().elo()).isCloseTo(20 * 190.85, within(0.5));
  }

  @Test
  void groupsThatNeverMetAreListedApartAndNamesakesAreNumbered() {
    RatingList.Field field =
        field(
            List.of("dev", "x", "y", "dev", "base"),
            meeting(0, 1, 3, 1, 0),
            meeting(1, 2, 3, 1, 0),
            meeting(3, 4, 3, 1, 0));

    RatingList list = RatingList.of(field, "base", 0);

    assertThat(list.ranking().stream().map(engine -> engine.row().name()))
        .containsExactly("dev#2", "base", "dev#1", "x", "y");
    assertThat(list.ranking().stream().map(RatedEngine::group)).containsExactly(1, 1, 2, 2, 2);
    assertThat(list.lines())
        .contains(
            "Ratings, against base:", "Group 2, which never met those above, against the mean:");
    assertThatThrownBy(() -> RatingList.of(field, "dev", 0))
        .hasMessageEndingWith("different engines have had that name. Give one of: dev#1, dev#2.");
  }
}

package kisen.tournament;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What one engine has scored against a later-listed one.
 *
 * @param clean the same without the pairs that had a fault
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Meeting(int first, int second, Tally all, Tally clean) {
  /** Returns those of a run that have a result. */
  public static List<Meeting> of(Standings standings) {
    CrossTable clean = Objects.requireNonNullElse(standings.withoutFaults(), standings.table());
    var meetings = new ArrayList<Meeting>();
    for (int second = 0; second < standings.config().engines().size(); second++) {
      for (int first = 0; first < second; first++) {
        Tally all = standings.table().between(first, second);
        if (all.games() > 0) {
          meetings.add(new Meeting(first, second, all, clean.between(first, second)));
        }
      }
    }
    return meetings;
  }

  /** Returns it with other numbers for the engines. */
  public Meeting renumbered(int[] numbers) {
    return numbers[first] < numbers[second]
        ? new Meeting(numbers[first], numbers[second], all, clean)
        : new Meeting(numbers[second], numbers[first], all.reversed(), clean.reversed());
  }

  public Meeting plus(Meeting other) {
    return new Meeting(first, second, all.plus(other.all), clean.plus(other.clean));
  }
}

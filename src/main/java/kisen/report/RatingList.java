package kisen.report;

import static kisen.report.Figures.fixed;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kisen.error.BadInputException;
import kisen.stats.Ratings;
import kisen.tournament.Meeting;
import kisen.tournament.Tally;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One fit over the games of many runs. It is what {@code kisen ratings --json} prints.
 *
 * @param anchor the engine whose rating is given, or null if each group's mean is 0
 * @param ranking by group, and then the strongest first
 */
public record RatingList(@Nullable String anchor, long games, List<RatedEngine> ranking) {
  /** An engine, with all that it has been called, in the order of first use. */
  public record Entrant(Set<String> names, String control) {}

  /** Engines, and their results under their places in that list. */
  public record Field(List<Entrant> entrants, List<Meeting> meetings) {}

  /**
   * A line of the list.
   *
   * @param group from 1, for the anchor's or else the largest. Ratings compare only within one.
   */
  public record RatedEngine(
      @JsonUnwrapped RankingRow row, int group, String control, List<String> otherNames) {}

  /** Fits the list, in which the engine that has been called {@code anchor} has that Elo. */
  public static RatingList of(Field field, @Nullable String anchor, double anchorElo) {
    List<List<Integer>> groups = groups(field);
    if (groups.isEmpty()) {
      throw new BadInputException("There is no game between two different engines to rate.");
    }
    Map<Integer, String> names = names(field, groups);
    int fixed = anchor == null ? -1 : find(anchor, field, names);
    groups.sort(
        Comparator.comparing((List<Integer> group) -> !group.contains(fixed))
            .thenComparing(group -> -group.size()));
    var ranking = new ArrayList<RatedEngine>();
    for (int i = 0; i < groups.size(); i++) {
      for (RankingRow row : rows(field, groups.get(i), names, fixed, anchorElo)) {
        Entrant entrant = field.entrants.get(row.engine());
        ranking.add(
            new RatedEngine(row, i + 1, entrant.control, entrant.names.stream().skip(1).toList()));
      }
    }
    long games = field.meetings.stream().mapToLong(meeting -> meeting.all().games()).sum();
    return new RatingList(names.get(fixed), games, ranking);
  }

  /** Returns the sets of engines that games link. */
  private static List<List<Integer>> groups(Field field) {
    int[] labels = IntStream.range(0, field.entrants.size()).toArray();
    for (Meeting meeting : field.meetings) {
      int kept = Math.min(labels[meeting.first()], labels[meeting.second()]);
      int dropped = Math.max(labels[meeting.first()], labels[meeting.second()]);
      Arrays.setAll(labels, i -> labels[i] == dropped ? kept : labels[i]);
    }
    var groups = new TreeMap<Integer, List<Integer>>();
    for (int i = 0; i < labels.length; i++) {
      groups.computeIfAbsent(labels[i], label -> new ArrayList<>()).add(i);
    }
    return new ArrayList<>(groups.values().stream().filter(group -> group.size() > 1).toList());
  }

  /** Gives each engine its first name, and numbers those that share one, the oldest first. */
  private static Map<Integer, String> names(Field field, List<List<Integer>> groups) {
    var byName = new HashMap<String, List<Integer>>();
    for (int engine : groups.stream().flatMap(List::stream).sorted().toList()) {
      String name = field.entrants.get(engine).names.iterator().next();
      byName.computeIfAbsent(name, key -> new ArrayList<>()).add(engine);
    }
    var names = new TreeMap<Integer, String>();
    byName.forEach(
        (name, engines) -> {
          for (int i = 0; i < engines.size(); i++) {
            names.put(engines.get(i), engines.size() == 1 ? name : name + "#" + (i + 1));
          }
        });
    return names;
  }

  /** A name in the list wins over one that another engine has had too. */
  private static int find(String wanted, Field field, Map<Integer, String> names) {
    List<Integer> found = names.keySet().stream().filter(i -> wanted.equals(names.get(i))).toList();
    if (found.isEmpty()) {
      found =
          names.keySet().stream()
              .filter(i -> field.entrants.get(i).names.contains(wanted))
              .toList();
    }
    if (found.size() == 1) {
      return found.get(0);
    }
    Collection<Integer> choices = found.isEmpty() ? names.keySet() : found;
    throw new BadInputException(
        "--anchor %s: %s that name. Give one of: %s."
            .formatted(
                wanted,
                found.isEmpty() ? "no engine has" : "different engines have had",
                StringUtils.abbreviate(
                    choices.stream().map(names::get).collect(Collectors.joining(", ")), 400)));
  }

  private static List<RankingRow> rows(
      Field field, List<Integer> group, Map<Integer, String> names, int anchor, double anchorElo) {
    List<Meeting> meetings =
        field.meetings.stream().filter(meeting -> group.contains(meeting.first())).toList();
    Ratings all = fit(group, meetings, Meeting::all);
    boolean hasFaults =
        meetings.stream().anyMatch(meeting -> !meeting.all().equals(meeting.clean()));
    Ratings clean = hasFaults ? fit(group, meetings, Meeting::clean) : null;
    int zero = group.indexOf(anchor);
    ToDoubleFunction<Ratings> shift = fit -> zero < 0 ? 0 : anchorElo - fit.elo(zero);
    var rows = new ArrayList<RankingRow>();
    for (int engine : group) {
      int at = rows.size();
      double elo = at == zero ? anchorElo : all.elo(at) + shift.applyAsDouble(all);
      double error = zero < 0 ? all.error(at) : all.error(at, zero);
      rows.add(
          new RankingRow(
              engine,
              Objects.requireNonNull(names.get(engine)),
              elo,
              elo - error,
              elo + error,
              error,
              clean == null ? null : clean.elo(at) + shift.applyAsDouble(clean),
              resultsOf(engine, meetings)));
    }
    rows.sort(RankingRow.STRONGEST_FIRST);
    return rows;
  }

  private static Ratings fit(
      List<Integer> group, List<Meeting> meetings, Function<Meeting, Tally> which) {
    var encounters = new ArrayList<Ratings.Encounter>();
    for (Meeting meeting : meetings) {
      encounters.add(
          new Ratings.Encounter(
              group.indexOf(meeting.first()),
              group.indexOf(meeting.second()),
              which.apply(meeting).sample(meeting.all().hasPairs())));
    }
    return new Ratings(group.size(), encounters);
  }

  private static Results resultsOf(int engine, List<Meeting> meetings) {
    Tally sum = Tally.EMPTY;
    for (Meeting meeting : meetings) {
      if (meeting.first() == engine || meeting.second() == engine) {
        sum = sum.plus(meeting.first() == engine ? meeting.all() : meeting.all().reversed());
      }
    }
    return Results.of(sum, 2 * sum.size() == sum.games());
  }

  /** Returns the list as a table for each group. The lines are not yet escaped. */
  public List<String> lines() {
    var lines = new ArrayList<String>();
    boolean hasFaults = ranking.stream().anyMatch(engine -> engine.row.eloWithoutFaults() != null);
    for (int group = 1; group <= ranking.get(ranking.size() - 1).group; group++) {
      var table = TextTable.aligned("rlrrrrrll");
      table.add(
          cells(
              hasFaults,
              "Rank",
              "Name",
              "Elo",
              "+/-",
              "Without faults",
              "Games",
              "Score",
              "Control",
              "Also called"));
      int place = 0;
      for (RatedEngine engine : ranking) {
        RankingRow row = engine.row;
        if (engine.group == group) {
          table.add(
              cells(
                  hasFaults,
                  Integer.toString(++place),
                  row.name(),
                  fixed(row.elo(), 2),
                  fixed(row.eloError(), 2),
                  fixed(Objects.requireNonNullElse(row.eloWithoutFaults(), row.elo()), 2),
                  Long.toString(row.results().games()),
                  fixed(row.results().score(), 1) + "%",
                  engine.control,
                  String.join(", ", engine.otherNames)));
        }
      }
      lines.add(
          (group == 1 ? "Ratings" : "Group " + group + ", which never met those above")
              + (", against " + (group == 1 && anchor != null ? anchor : "the mean") + ":"));
      lines.addAll(table.lines());
    }
    return lines;
  }

  private static List<String> cells(boolean hasFaults, String... cells) {
    return List.of(hasFaults ? cells : ArrayUtils.remove(cells, 4));
  }
}

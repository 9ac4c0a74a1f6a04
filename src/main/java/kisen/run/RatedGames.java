package kisen.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import kisen.error.BadInputException;
import kisen.game.Pairing;
import kisen.report.RatingList;
import kisen.report.RatingList.Entrant;
import kisen.tournament.Meeting;
import kisen.tournament.Notices;
import kisen.tournament.PairResult;
import kisen.tournament.Repeats;
import kisen.tournament.Standings;
import kisen.tournament.Tally;
import kisen.usi.EngineConfig;
import org.jspecify.annotations.Nullable;

/** The results of any journals, between engines that are known by what they are. */
public final class RatedGames {
  private final StoredRun.Migration migration;
  private final Notices notices;
  private final Map<Object, Integer> numbers = new HashMap<>();
  private final List<Entrant> entrants = new ArrayList<>();

  /** By the two engines, and whether they played in pairs. */
  private final Map<List<Object>, Meeting> meetings = new LinkedHashMap<>();

  private final Repeats repeats = new Repeats(0, true);

  /** What is known of a journal before its games are read. */
  private record Outline(
      Path path, RunHeader header, List<Object> keys, @Nullable List<Meeting> saved) {}

  private RatedGames(StoredRun.Migration migration, Notices notices) {
    this.migration = migration;
    this.notices = notices;
  }

  /**
   * Reads journals, and those in folders. Of the copies of one run, the longest counts.
   *
   * @throws BadInputException if a journal that is named is damaged. One in a folder is left out.
   */
  public static RatingList.Field read(
      List<Path> paths, StoredRun.Migration migration, Notices notices) {
    var games = new RatedGames(migration, notices);
    var byRun = new HashMap<String, Outline>();
    for (Path journal : journalsAt(paths)) {
      games.unlessDamaged(
          journal,
          paths,
          run -> {
            List<Object> keys =
                IntStream.range(0, run.header().engines().size())
                    .mapToObj(engine -> MatchIdentity.keyOf(run, engine))
                    .toList();
            byRun.merge(
                run.header().id(),
                new Outline(journal, run.header(), keys, run.savedMeetings()),
                BinaryOperator.maxBy(Comparator.comparing(copy -> copy.path.toFile().length())));
          });
    }
    var runs = new ArrayList<>(byRun.values());
    // In a tune or in self-play, one engine is on both sides.
    runs.removeIf(run -> Set.copyOf(run.keys).size() == 1);
    runs.sort(
        Comparator.comparing((Outline run) -> run.header.start()).thenComparing(Outline::path));
    Set<Path> mayRepeat = mayRepeatEachOther(runs);
    for (Outline run : runs) {
      int[] numbers = games.enter(run);
      if (run.saved != null && !mayRepeat.contains(run.path)) {
        run.saved.forEach(meeting -> games.add(meeting.renumbered(numbers)));
      } else {
        games.unlessDamaged(run.path, paths, stored -> games.replay(stored, numbers));
      }
    }
    return new RatingList.Field(games.entrants, List.copyOf(games.meetings.values()));
  }

  private static List<Path> journalsAt(List<Path> paths) {
    var journals = new ArrayList<Path>();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        journals.addAll(RunFolder.journalsIn(path));
        journals.addAll(RunFolder.journalsIn(RunFolder.in(path)));
      } else {
        journals.add(path);
      }
    }
    return journals;
  }

  private void unlessDamaged(Path journal, List<Path> named, Consumer<StoredRun> reading) {
    try (StoredRun run = StoredRun.open(journal, migration)) {
      reading.accept(run);
    } catch (BadInputException e) {
      if (named.contains(journal)) {
        throw e;
      }
      notices.warn(e.getMessage() + " It is left out.");
    }
  }

  /**
   * Returns the journals whose moves have to be compared: those with no clock in which two engines
   * meet that also do in another.
   */
  private static Set<Path> mayRepeatEachOther(List<Outline> runs) {
    var firstSeen = new HashMap<Set<Object>, Path>();
    var found = new HashSet<Path>();
    for (Outline run : runs) {
      List<Object> keys = run.header.spec().match().isTimed() ? List.of() : run.keys;
      for (int i = 0; i < keys.size(); i++) {
        for (Object other : keys.subList(0, i)) {
          Path earlier = firstSeen.putIfAbsent(Set.copyOf(List.of(keys.get(i), other)), run.path);
          if (earlier != null) {
            found.addAll(List.of(earlier, run.path));
          }
        }
      }
    }
    return found;
  }

  /** Returns the list's number for each of a run's engines. */
  private int[] enter(Outline run) {
    var found = new int[run.keys.size()];
    for (int i = 0; i < found.length; i++) {
      EngineConfig engine = run.header.spec().match().engines().get(i);
      found[i] = numbers.computeIfAbsent(run.keys.get(i), key -> numbers.size());
      if (found[i] == entrants.size()) {
        entrants.add(new Entrant(new LinkedHashSet<>(), engine.timeControl().toString()));
      }
      entrants.get(found[i]).names().add(engine.label());
    }
    return found;
  }

  /** Adds nothing unless the whole journal can be read. */
  private void replay(StoredRun run, int[] numbers) {
    Standings standings = new RunState(run.header()).standings();
    var found = new HashMap<List<Object>, Meeting>();
    run.games(
        game -> {
          for (PairResult counted : standings.add(game)) {
            PairResult result = counted.renumbered(numbers);
            Tally tally = repeats.add(result);
            Pairing pairing = result.pairing();
            Tally clean = result.hasFault() ? Tally.EMPTY : tally;
            addTo(found, new Meeting(pairing.first(), pairing.second(), tally, clean));
          }
        },
        notices::note);
    found.values().forEach(this::add);
  }

  private void add(Meeting meeting) {
    if (meeting.first() != meeting.second()) {
      addTo(meetings, meeting);
    }
  }

  private static void addTo(Map<List<Object>, Meeting> all, Meeting meeting) {
    all.merge(
        List.of(meeting.first(), meeting.second(), meeting.all().hasPairs()),
        meeting,
        Meeting::plus);
  }
}

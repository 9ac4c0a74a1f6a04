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
import java.util.Objects;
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
import kisen.tournament.TournamentConfig;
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
    runs.removeIf(games::isLeftOutForItsOdds);
    runs.forEach(games::enter);
    Set<Path> mayRepeat = games.mayRepeatEachOther(runs);
    for (Outline run : runs) {
      int[] numbers = games.numbersOf(run);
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

  /** A score at a handicap that one engine always gets says little about the two engines. */
  private boolean isLeftOutForItsOdds(Outline run) {
    TournamentConfig match = run.header.spec().match();
    if (match.schedule().swap()) {
      return false;
    }
    boolean isHandicap = match.openings().handicap() != null;
    notices.warn(
        run.path
            + (isHandicap
                ? " has handicap games with -noswap. It is left out."
                : " was played with -noswap, so the ratings include what playing sente is worth."));
    return isHandicap;
  }

  /**
   * Returns the journals whose moves have to be compared: those in which two engines with no clock
   * meet that also do in another.
   */
  private Set<Path> mayRepeatEachOther(List<Outline> runs) {
    var firstSeen = new HashMap<Long, Path>();
    var found = new HashSet<Path>();
    for (Outline run : runs) {
      int[] numbers = numbersOf(run);
      List<EngineConfig> engines = run.header.spec().match().engines();
      for (Meeting meeting : run.saved != null ? run.saved : allMeetings(numbers.length)) {
        if (!engines.get(meeting.first()).timeControl().isTimed()
            && !engines.get(meeting.second()).timeControl().isTimed()) {
          Meeting inList = meeting.renumbered(numbers);
          long both = (long) inList.first() * entrants.size() + inList.second();
          Path earlier = firstSeen.putIfAbsent(both, run.path);
          if (earlier != null) {
            found.addAll(List.of(earlier, run.path));
          }
        }
      }
    }
    return found;
  }

  /** Returns an empty meeting for each two of so many engines. */
  private static List<Meeting> allMeetings(int engines) {
    var all = new ArrayList<Meeting>();
    for (int second = 0; second < engines; second++) {
      for (int first = 0; first < second; first++) {
        all.add(new Meeting(first, second, Tally.EMPTY, Tally.EMPTY));
      }
    }
    return all;
  }

  /** Puts a run's engines on the list, or gives those that are on it their names in this run. */
  private void enter(Outline run) {
    for (int i = 0; i < run.keys.size(); i++) {
      EngineConfig engine = run.header.spec().match().engines().get(i);
      int number = numbers.computeIfAbsent(run.keys.get(i), key -> numbers.size());
      if (number == entrants.size()) {
        entrants.add(new Entrant(new LinkedHashSet<>(), engine.timeControl().toString()));
      }
      entrants.get(number).names().add(engine.label());
    }
  }

  /** Returns the list's number for each of a run's engines. */
  private int[] numbersOf(Outline run) {
    return run.keys.stream().mapToInt(key -> Objects.requireNonNull(numbers.get(key))).toArray();
  }

  /** Adds nothing unless the whole journal can be read. */
  private void replay(StoredRun run, int[] numbers) {
    Standings standings = new RunState(run.header()).standings();
    var found = new HashMap<List<Object>, Meeting>();
    run.skimGames(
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

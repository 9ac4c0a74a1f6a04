package kisen.tournament;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.stats.Sprt;
import org.jspecify.annotations.Nullable;

/**
 * What a run's finished games add up to. It belongs to the coordinator's thread.
 *
 * <p>The tables count pairs in the order of the schedule, up to the first that is not finished or
 * to the one that ends the run. So they never depend on which games ended first.
 */
public final class Standings {
  private final TournamentConfig config;
  private final PlayingTime time;
  private final GameCounts counts;
  private final PairCollector pairs;
  private final Repeats repeats;
  private final CrossTable table;
  private final CrossTable withoutFaults;

  /** In a pool, the run whose games are being added. */
  private @Nullable Standings member;

  /** The engines that had a fault in a result that counts. */
  private final BitSet faulted = new BitSet();

  private final Set<String> changedFiles = new LinkedHashSet<>();

  private long scheduledGames;
  private long countedGames;
  private @Nullable SprtState sprt;
  private Predicate<PairResult> settles = result -> false;
  private boolean isSettled;

  public Standings(TournamentConfig config, int bookSize) {
    this(config, passLength(config.schedule(), bookSize), config.schedule().games());
  }

  private Standings(TournamentConfig config, long perPass, long scheduledGames) {
    this.config = config;
    this.scheduledGames = scheduledGames;
    time = new PlayingTime(config.pause());
    counts = new GameCounts(config.engines().size());
    pairs = new PairCollector(config.schedule().playsPairs(), config.scoring().legacy() == null);
    repeats = new Repeats(perPass, config.scoring().legacy() != Scoring.Legacy.REPEATS_WEIGH_FULLY);
    table = new CrossTable(config.engines().size());
    withoutFaults = new CrossTable(config.engines().size());
    updateSprt();
  }

  private static long passLength(Schedule schedule, int bookSize) {
    return bookSize * schedule.gamesPerRound() / (schedule.playsPairs() ? 2 : 1);
  }

  /**
   * Returns standings for several runs of one match, with {@link #nextRun} called before each. They
   * add up what each run counted, and the verdict is that of the sum.
   */
  public static Standings pool(TournamentConfig match) {
    return new Standings(match.withScoring(match.scoring().withLegacy(null)), Integer.MAX_VALUE, 0);
  }

  public void nextRun(TournamentConfig run, int bookSize) {
    member = new Standings(run, bookSize);
    scheduledGames += Math.min(run.schedule().games(), Schedule.ENDLESS - scheduledGames);
    time.takeBreak();
  }

  /** Shows each result to a judge as soon as it counts. The judge may end the run with it. */
  public void endWhen(Predicate<PairResult> judge) {
    settles = judge;
  }

  /** Takes a finished game, and returns the results that count from now on. */
  public List<PairResult> add(GameRecord game) {
    time.add(game);
    counts.add(game);
    var counted = new ArrayList<PairResult>();
    for (PairResult result : member != null ? member.add(game) : pairs.add(game)) {
      if (member != null || !hasEnded()) {
        count(result);
        isSettled = settles.test(result);
        counted.add(result);
      }
    }
    return counted;
  }

  private void count(PairResult result) {
    Pairing pairing = result.pairing();
    Tally tally = repeats.add(result);
    countedGames += tally.games();
    table.add(pairing.first(), pairing.second(), tally);
    if (!result.hasFault()) {
      withoutFaults.add(pairing.first(), pairing.second(), tally);
    }
    if (result.firstFaulted()) {
      faulted.set(pairing.first());
    }
    if (result.secondFaulted()) {
      faulted.set(pairing.second());
    }
    updateSprt();
  }

  private void updateSprt() {
    Sprt test = config.scoring().sprt();
    if (test != null) {
      sprt = SprtState.of(test, this);
    }
  }

  /** Notes that the results come from more than one version of a file. */
  public void addChangedFile(String name) {
    changedFiles.add(name);
  }

  public List<String> changedFiles() {
    return List.copyOf(changedFiles);
  }

  public TournamentConfig config() {
    return config;
  }

  /** Returns the results that count. */
  public CrossTable table() {
    return table;
  }

  /** Returns those of them in which neither engine had a fault, or null if none had. */
  public @Nullable CrossTable withoutFaults() {
    return faulted.isEmpty() ? null : withoutFaults;
  }

  boolean hasFaulted(int engine) {
    return faulted.get(engine);
  }

  public GameCounts counts() {
    return counts;
  }

  public Repeats repeats() {
    return repeats;
  }

  public @Nullable SprtState sprt() {
    return sprt;
  }

  /** Returns the number of finished games, whether or not they count. */
  public long games() {
    return counts.sente().games();
  }

  /** Returns the number of games in the table. */
  public long countedGames() {
    return countedGames;
  }

  /** Tells whether the SPRT or the judge has ended the run. */
  public boolean hasEnded() {
    return isSettled || (sprt != null && sprt.crossed() != null);
  }

  /** Tells whether the run has been ended, or all games are played. */
  public boolean isComplete() {
    return hasEnded() || games() >= scheduledGames;
  }

  /** Returns the time spent playing, without the breaks between resumes. Pooled runs add up. */
  public Duration timeTaken() {
    return time.total();
  }
}

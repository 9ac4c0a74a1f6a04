package kisen.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kisen.book.OpeningsConfig;
import kisen.datagen.GenfensConfig;
import kisen.error.BadInputException;
import kisen.export.OutputsConfig;
import kisen.game.GameRules;
import kisen.report.ConsoleOptions;
import kisen.report.LogConfig;
import kisen.stats.Sprt;
import kisen.tournament.Schedule;
import kisen.tournament.Scoring;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineConfig;
import kisen.usi.EngineLimits;
import kisen.usi.KnownOptions;
import org.jspecify.annotations.Nullable;

/** Gathers the settings of a {@link RunSpec}, and holds their defaults. Only engines have none. */
public final class RunSpecBuilder {
  private final Path folder;
  private final List<EngineConfig> engines = new ArrayList<>();
  private @Nullable Goal goal;
  private @Nullable Long rounds;
  private @Nullable Integer gamesPerEncounter;
  private int seeds;
  private boolean swap = true;
  private boolean reverse;
  private @Nullable OpeningsConfig openings;
  private @Nullable GenfensConfig genfens;
  private @Nullable Long seed;
  private GameRules rules = GameRules.DEFAULT;
  private @Nullable Sprt sprt;
  private boolean faultsMayDecide;
  private boolean pentanomial = true;
  private int concurrency = 1;
  private boolean forceConcurrency;
  private Duration pause = Duration.ZERO;
  private EngineLimits limits = EngineLimits.DEFAULT;
  private @Nullable List<Integer> cpus;
  private String event = "kisen match";
  private String site = "?";
  private OutputsConfig outputs = OutputsConfig.NONE;
  private ConsoleOptions console = ConsoleOptions.DEFAULT;
  private @Nullable LogConfig log;
  private boolean strict;
  private boolean checkMatePvs;
  private boolean forWorker;

  RunSpecBuilder(Path folder) {
    this.folder = folder;
  }

  public Path folder() {
    return folder;
  }

  public RunSpecBuilder engine(EngineConfig engine) {
    engines.add(engine);
    return this;
  }

  public RunSpecBuilder goal(Goal purpose) {
    if (goal != null) {
      throw new BadInputException("A " + purpose.kind() + " cannot be a " + goal.kind() + " too.");
    }
    goal = purpose;
    return this;
  }

  /** By default a run has no end, or with genfens a round for each opening. */
  public RunSpecBuilder rounds(long count) {
    rounds = count;
    return this;
  }

  /** By default each opening is played twice, or with genfens once. */
  public RunSpecBuilder gamesPerEncounter(int count) {
    gamesPerEncounter = count;
    return this;
  }

  /** Makes the first so many engines meet all the others, in place of a round robin. */
  public RunSpecBuilder gauntlet(int count) {
    seeds = count;
    return this;
  }

  public RunSpecBuilder colours(boolean alternate, boolean laterEngineFirst) {
    swap = alternate;
    reverse = laterEngineFirst;
    return this;
  }

  /** By default the built-in book is played, shuffled. */
  public RunSpecBuilder openings(OpeningsConfig book) {
    openings = book;
    return this;
  }

  public RunSpecBuilder genfens(GenfensConfig config) {
    genfens = config;
    return this;
  }

  /** By default one is drawn. */
  public RunSpecBuilder seed(long value) {
    seed = value;
    return this;
  }

  public RunSpecBuilder rules(GameRules value) {
    rules = value;
    return this;
  }

  public RunSpecBuilder sprt(Sprt test, boolean mayFaultsDecide) {
    sprt = test;
    faultsMayDecide = mayFaultsDecide;
    return this;
  }

  public RunSpecBuilder pentanomial(boolean wanted) {
    pentanomial = wanted;
    return this;
  }

  public RunSpecBuilder concurrency(int games) {
    concurrency = games;
    return this;
  }

  public RunSpecBuilder machine(
      boolean force, @Nullable List<Integer> pinnedTo, Duration afterEachGame, EngineLimits waits) {
    forceConcurrency = force;
    cpus = pinnedTo;
    pause = afterEachGame;
    limits = waits;
    return this;
  }

  public RunSpecBuilder event(String name) {
    event = name;
    return this;
  }

  public RunSpecBuilder site(String name) {
    site = name;
    return this;
  }

  public RunSpecBuilder outputs(OutputsConfig files) {
    outputs = files;
    return this;
  }

  public RunSpecBuilder console(ConsoleOptions options, boolean isForWorker) {
    console = options;
    forWorker = isForWorker;
    return this;
  }

  public RunSpecBuilder warnings(@Nullable LogConfig file, boolean stopAtFirst, boolean ofMatePvs) {
    log = file;
    strict = stopAtFirst;
    checkMatePvs = ofMatePvs;
    return this;
  }

  /** Throws {@link BadInputException} if there can be no such run. */
  public RunSpec build() {
    if (genfens != null && openings != null) {
      throw new BadInputException(
          "-genfens takes the place of %s. To start from a book, use -genfens book=FILE."
              .formatted(openings.handicap() == null ? "-openings" : "-handicap"));
    }
    var schedule =
        new Schedule(
            engines.size(),
            seeds,
            rounds != null ? rounds : genfens != null ? genfens.count() : Schedule.ENDLESS,
            gamesPerEncounter != null ? gamesPerEncounter : genfens != null ? 1 : 2,
            swap,
            reverse,
            goal != null);
    var fitted = new ArrayList<EngineConfig>();
    for (EngineConfig engine : engines) {
      fitted.add(
          forWorker
              ? KnownOptions.forWorker(engine, rules)
              : KnownOptions.forGames(engine, rules, outputs.keepsScores() || checkMatePvs));
    }
    var builtIn = new OpeningsConfig(null, null, OpeningsConfig.ALL_PLIES, true, 1);
    var match =
        new TournamentConfig(
            fitted,
            schedule,
            genfens != null
                ? GeneratedBook.placeholder(folder)
                : openings != null ? openings : builtIn,
            rules,
            Scoring.of(pentanomial && schedule.playsPairs(), sprt, faultsMayDecide),
            concurrency,
            pause,
            limits,
            cpus,
            event,
            site);
    Long chosen = genfens != null && genfens.seed() != null ? genfens.seed() : seed;
    return new RunSpec(
        folder,
        match,
        goal,
        genfens,
        chosen != null ? chosen : RunHeader.newRandom().nextInt(Integer.MAX_VALUE),
        outputs,
        console,
        log,
        strict,
        checkMatePvs,
        forceConcurrency,
        forWorker);
  }
}

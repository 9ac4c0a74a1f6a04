package kisen.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import kisen.datagen.GenfensConfig;
import kisen.error.BadInputException;
import kisen.export.Destination;
import kisen.export.OutputsConfig;
import kisen.game.GameRules;
import kisen.io.FileRoles;
import kisen.report.ConsoleOptions;
import kisen.report.LogConfig;
import kisen.tournament.Concurrency;
import kisen.tournament.Schedule;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineConfig;
import kisen.usi.KnownOptions;
import org.jspecify.annotations.Nullable;

/**
 * All that a run is, with every default filled in. The journal keeps it, so a default that changes
 * later cannot change the run. Making one touches no file.
 *
 * @param folder the absolute folder that the run was started in
 * @param goal null for a match or a tournament
 * @param genfens how the first engine makes the openings, if it does
 * @param seed that of the book's random order, or of genfens
 * @param strict whether a warning ends the run
 * @param forceConcurrency whether timed games may outnumber the cores with no warning
 * @param forWorker whether an OpenBench worker reads the console and the PGN
 */
public record RunSpec(
    Path folder,
    TournamentConfig match,
    @Nullable Goal goal,
    @Nullable GenfensConfig genfens,
    long seed,
    OutputsConfig outputs,
    ConsoleOptions console,
    @Nullable LogConfig log,
    boolean strict,
    boolean checkMatePvs,
    boolean forceConcurrency,
    boolean forWorker) {

  public static final int MAX_ENGINES = 256;
  public static final int MAX_CONCURRENCY = Concurrency.MAX;
  public static final long MAX_ROUNDS = 1_000_000_000L;

  /** Throws {@link BadInputException} if there can be no such run. */
  public RunSpec {
    int engines = match.engines().size();
    Schedule schedule = match.schedule();
    requireEngines(engines);
    require(
        match.scoring().sprt() == null || engines == 2,
        "-sprt needs exactly two engines, and there are " + engines + ".");
    require(
        schedule.engines() == engines && schedule.seeds() >= 0 && schedule.seeds() < engines,
        "The schedule does not fit the engines.");
    require(
        schedule.isEndless() || (schedule.rounds() >= 1 && schedule.rounds() <= MAX_ROUNDS),
        "A run has from 1 to " + MAX_ROUNDS + " rounds, or no end.");
    require(
        schedule.gamesPerEncounter() == 1
            || (schedule.gamesPerEncounter() > 0 && schedule.playsPairs()),
        "A round has 1 game for each two engines, or an even number.");
    require(
        match.concurrency() >= Concurrency.AUTO && match.concurrency() <= MAX_CONCURRENCY,
        "A run plays from 1 to " + MAX_CONCURRENCY + " games at once.");
    if (goal != null) {
      require(match.scoring().sprt() == null, "A " + goal.kind() + " takes no -sprt.");
      goal.check(match);
    }
  }

  /** Starts on a run whose relative paths begin in that folder. */
  public static RunSpecBuilder in(Path folder) {
    return new RunSpecBuilder(folder.toAbsolutePath());
  }

  public static void requireEngines(int count) {
    require(
        count >= 2 && count <= MAX_ENGINES,
        "A match needs from 2 to "
            + MAX_ENGINES
            + " engines, and has "
            + count
            + ". Give each as -engine cmd=PATH.");
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new BadInputException(otherwise);
    }
  }

  /** Returns the run with other defaults for its engines' options, from {@link KnownOptions}. */
  public RunSpec withEngineDefaults(BiFunction<EngineConfig, GameRules, EngineConfig> defaults) {
    return withMatch(
        match.withEngines(
            match.engines().stream().map(each -> defaults.apply(each, match.rules())).toList()));
  }

  public RunSpec withMatch(TournamentConfig other) {
    return new RunSpec(
        folder,
        other,
        goal,
        genfens,
        seed,
        outputs,
        console,
        log,
        strict,
        checkMatePvs,
        forceConcurrency,
        forWorker);
  }

  /** Returns the files and folders that the run writes, besides its journal, with their roles. */
  List<Map.Entry<Path, String>> filesWritten() {
    var files = new ArrayList<Map.Entry<Path, String>>();
    for (Destination destination : outputs.destinations()) {
      files.add(Map.entry(destination.path(), destination.format().role()));
    }
    if (log != null) {
      files.add(Map.entry(log.path(), "the log"));
    }
    return files;
  }

  /** Tells whether a file is the book or an output, or lies in one. */
  public boolean usesFile(Path file) {
    Path book = book();
    return (book != null && file.startsWith(book.normalize()))
        || filesWritten().stream()
            .anyMatch(written -> file.startsWith(written.getKey().normalize()));
  }

  private @Nullable Path book() {
    return genfens == null ? match.openings().file() : genfens.book();
  }

  /** Refuses to write to the book, to any journal, or twice to one file. */
  void checkFiles(@Nullable Path journal) {
    var roles = new FileRoles();
    Path book = book();
    if (book != null) {
      roles.reads(book, "the book");
    }
    if (journal != null) {
      roles.writes(journal, "the journal");
    }
    for (Map.Entry<Path, String> file : filesWritten()) {
      roles.writes(file.getKey(), file.getValue());
      StoredRun.refuseAsOutput(file.getKey());
    }
    for (Destination output : outputs.destinations()) {
      require(
          book == null || !output.path().normalize().startsWith(book.normalize()),
          output.path() + " is in the folder that is the book. Write the games elsewhere.");
    }
  }
}

package kisen.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import kisen.check.MisplacedPaths;
import kisen.check.SetupWarnings;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.game.GameRecord;
import kisen.io.FileContents;
import kisen.report.Origin;
import kisen.shogi.Side;
import kisen.tournament.PlayerFactory;
import kisen.tournament.Preflight;
import kisen.tournament.StopSignal;
import kisen.tournament.TournamentConfig;
import kisen.tournament.UsiPlayers;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;
import kisen.usi.EngineIdentity;
import kisen.usi.Watchdog;
import org.jspecify.annotations.Nullable;

/** A run's engines: their processes, and the files that they must go on being made of. */
final class RunEngines implements AutoCloseable {
  private final RunSpec spec;
  private final RunNotices notices;
  private final StopSignal stop;
  private final Watchdog watchdog;
  private final EngineHost host;
  private final List<EngineFiles> files = new ArrayList<>();
  private final FileContents contents = new FileContents();
  private final long[] gamesPlayed;
  private ProgramCopies copies = new ProgramCopies("", null);
  private @Nullable Preflight preflight;

  RunEngines(RunSpec spec, RunOptions options, RunNotices notices) {
    this.spec = spec;
    this.notices = notices;
    stop = options.stop;
    watchdog = new Watchdog(options.ticker);
    var keep =
        new EngineHost.Keep(
            spec.outputs().keepsPv() || spec.checkMatePvs(), spec.outputs().pgn().linePattern());
    host = new EngineHost(watchdog, spec.match().limits(), keep, notices::traffic, notices::warn);
    gamesPlayed = new long[spec.match().engines().size()];
  }

  /**
   * Starts a new run's engines as far as {@code readyok}, and returns the match with their names.
   */
  TournamentConfig startNew() {
    TournamentConfig named = spec.match().withNames(start(spec.match()).names());
    introduce(named);
    return named;
  }

  /**
   * Fingerprints the files of the engines that have just been started.
   *
   * @param since when they were started. A file that has changed since is an engine's own output.
   */
  List<RunHeader.Engine> fingerprint(Instant since, List<Path> ours, List<Origin> origins) {
    var engines = new ArrayList<RunHeader.Engine>();
    for (EngineConfig engine : spec.match().engines()) {
      var found = new ArrayList<Fingerprint>();
      EngineIdentity identity = preflight().identities().get(engines.size());
      EngineFileFinder.find(engine, identity, ours)
          .forEach(
              (file, role) -> {
                long modified = file.toFile().lastModified();
                if (role != Fingerprint.Role.OTHER
                    || modified < since.toEpochMilli()
                    || modified > System.currentTimeMillis()) {
                  found.add(new Fingerprint(file, role, contents.of(file)));
                }
              });
      Origin origin = origins.isEmpty() ? null : origins.get(engines.size());
      engines.add(new RunHeader.Engine(found, origin, identity.linesUsedBy(engine)));
    }
    return engines;
  }

  /** Starts to watch the engines' files. It writes nothing. */
  void watchFiles(
      String runId,
      TournamentConfig match,
      List<RunHeader.Engine> engines,
      @Nullable Path journal,
      Function<Path, @Nullable String> accepted) {
    copies = new ProgramCopies(runId, journal);
    for (RunHeader.Engine engine : engines) {
      files.add(
          new EngineFiles(match.engines().get(files.size()), engine.files(), accepted, contents));
    }
  }

  /**
   * Copies the programs of engines that have been started and whose files are sound.
   *
   * @param hasPlayed whether they have played enough to have shown which files they write
   */
  void secureFiles(boolean hasPlayed) {
    for (EngineFiles engine : files) {
      engine.expected().forEach(copies::keep);
      engine.setSettlingIn(!hasPlayed);
    }
  }

  /**
   * Starts a resumed run's engines as far as {@code readyok}, as they were when it began.
   *
   * @param allowChange is given a changed file in words, and throws unless it is to be taken
   */
  void startAgain(boolean takesNewBuilds, Consumer<String> allowChange) {
    for (EngineFiles engine : files) {
      if (engine.expected().isEmpty()) {
        throw new BadInputException("The journal names no program for \"" + engine.name() + "\".");
      }
      for (Fingerprint file : engine.changed()) {
        if (!copies.has(file) || (takesNewBuilds && Files.exists(file.file()))) {
          allowChange.accept("The file " + file.file() + " of engine \"" + engine.name() + "\"");
          engine.accept(file);
        }
      }
    }
    files.forEach(engine -> engine.expected().forEach(copies::tidyUpAfter));
    var engines = new ArrayList<EngineConfig>();
    for (EngineConfig engine : spec.match().engines()) {
      engines.add(engine.withCommand(files.get(engines.size()).command(copies)));
    }
    start(spec.match().withEngines(engines));
    introduce(spec.match());
  }

  private Preflight start(TournamentConfig match) {
    var stamps = new HashMap<Path, String>();
    for (EngineConfig engine : match.engines()) {
      stamps.computeIfAbsent(engine.command().executable(), FileContents::stamp);
    }
    notices.openLog();
    spec.match().engines().forEach(engine -> MisplacedPaths.tell(engine, notices::warn));
    stop.installHandler();
    preflight = Preflight.start(match, host, stop);
    for (Map.Entry<Path, String> before : stamps.entrySet()) {
      if (!before.getValue().equals(FileContents.stamp(before.getKey()))) {
        throw new RunFailedException(
            before.getKey() + " changed while it was starting. Try again.");
      }
    }
    return preflight;
  }

  private void introduce(TournamentConfig match) {
    Integer cores = spec.forceConcurrency() ? null : Runtime.getRuntime().availableProcessors();
    SetupWarnings.tell(match, preflight(), cores, notices);
  }

  /** Returns the players of so many slots. */
  PlayerFactory players(TournamentConfig match, int slots) {

    return new UsiPlayers(
        match, slots, preflight(), index -> files.get(index).command(copies), host, notices);
  }

  /** An engine has settled once some copy of it has played a game and begun another. */
  void gameFinished(GameRecord game) {
    for (Side side : Side.values()) {
      int engine = game.pairing().engine(side);
      if (++gamesPlayed[engine] == spec.match().concurrency() + 1L) {
        files.get(engine).setSettlingIn(false);
      }
    }
  }

  void keepInPlace() {
    copies.keepInPlace(notices::note);
    files.forEach(engine -> engine.passOnNotices(notices::note));
  }

  /** Returns what a checkpoint has to say of the engines' files. */
  Map<Path, String> amendedFiles() {
    var amended = new LinkedHashMap<Path, String>();
    for (EngineFiles engine : files) {
      engine.lookForOutput();
      amended.putAll(engine.amended());
    }
    return amended;
  }

  /** Asks the engines to quit. What they write as they do is their own output. */
  void dismiss() {
    var before = new ArrayList<Fingerprint>();
    files.forEach(engine -> before.addAll(engine.changed()));
    watchdog.dismissAll(spec.match().limits().ping(), stop::isRaised);
    for (EngineFiles engine : files) {
      engine.takeChangesForOutput(before);
      engine.passOnNotices(notices::note);
    }
  }

  void discardCopies() {
    copies.discard();
  }

  private Preflight preflight() {
    return Objects.requireNonNull(preflight, "the engines start first");
  }

  /** Leaves no engine behind. */
  @Override
  public void close() {
    watchdog.dismissAll(spec.match().limits().ping(), stop::isRaised);
    watchdog.close();
    copies.close();
  }
}

package kisen.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.book.Book;
import kisen.error.BadInputException;
import kisen.run.RunSpec;
import kisen.stats.Verdict;
import kisen.text.FlagGroups;
import kisen.tournament.Concurrency;
import kisen.usi.KnownOptions;

/** One stage of {@code kisen test}: the flags of a match, but for its two engines. */
final class TestStage {
  private static final List<String> USUAL_CONTROLS = List.of("tc=8+0.08", "tc=40+0.4");
  private static final List<String> NOT_TAKEN =
      List.of("-engine", "-journal", "-config", QuickFlag.FLAG, WorkerDialect.FLAG);

  /** A test that differs only in these is the same test. */
  private static final String[] INCIDENTAL = {
    "-concurrency",
    "-force-concurrency",
    "-ratinginterval",
    "-watch",
    "-maxtime",
    "-quiet",
    "-expect"
  };

  private final Path folder;
  private final List<String> args;
  private final SessionFlags session;

  /** The spec with stand-ins for the engines. */
  private final RunSpec outline;

  private final String book;

  private TestStage(Path folder, List<String> args) {
    this.folder = folder;
    this.args = args;
    for (String flag : NOT_TAKEN) {
      if (args.contains(flag)) {
        throw new BadInputException(
                "kisen test chooses its own engines and journals, so leave out "
                    + flag
                    + ". Engines' settings go after -each.")
            .about(flag);
      }
    }
    MatchFlags flags =
        parse(List.of("-engine", "name=dev", "cmd=dev", "-engine", "name=base", "cmd=base"));
    session = flags.session;
    session.port();
    session.maxTime();
    outline = spec(flags);
    Path dir = outline.match().engines().get(0).command().workingFolder();
    if (!Files.isDirectory(dir)) {
      throw new BadInputException("The folder " + dir + " does not exist. Correct dir=.");
    }
    try {
      book = outline.genfens() == null ? Book.load(outline.match().openings()).fingerprint() : "";
    } catch (BadInputException e) {
      throw e.about("-openings");
    }
  }

  /** Returns a stage for each file, or with none the usual ones. Any mistake in them is thrown. */
  static List<TestStage> all(List<Path> files, List<String> typed, Path folder) {
    if (!files.isEmpty()) {
      return files.stream()
          .map(file -> of(USUAL_CONTROLS.get(0), FlagFiles.read(file, folder), typed, folder))
          .toList();
    }
    return USUAL_CONTROLS.stream()
        .limit(typed.stream().anyMatch(TimeControls::isOne) ? 1 : USUAL_CONTROLS.size())
        .map(control -> of(control, List.of(), typed, folder))
        .toList();
  }

  private static TestStage of(
      String control, List<FlagWord> inFile, List<String> typed, Path folder) {
    var words =
        new ArrayList<>(
            FlagWord.all(
                List.of("-each", control, "dir=.", "-sprt", "elo0=0", "elo1=5"), FlagWord.DEFAULT));
    words.addAll(inFile);
    words.addAll(FlagWord.all(typed, FlagWord.TYPED));
    return FlagWord.locatingErrors(words, () -> new TestStage(folder, FlagLayers.merge(words)));
  }

  /** Returns the settings that decide the games and what becomes of them, in a fixed order. */
  List<String> essentialFlags() {
    List<String> settings =
        FlagGroups.rewrite(
            FlagGroups.without(args, INCIDENTAL),
            group ->
                group.words().isEmpty()
                    ? group.all()
                    : group.words().stream().map(word -> group.flag() + " " + word).toList());
    return settings.stream().sorted().toList();
  }

  SessionFlags session() {
    return session;
  }

  RunSpec outline() {
    return outline;
  }

  /** Returns the book's fingerprint. */
  String book() {
    return book;
  }

  boolean isPassedBy(String verdict) {
    Verdict expected = outline.console().expected();
    return verdict.equals((expected == null ? Verdict.H1 : expected).name());
  }

  /** Returns the spec of a new run, with a seed of its own. */
  RunSpec spec(String devName, Path dev, String baseName, Path base) {
    return spec(
        parse(
            List.of(
                "-engine",
                "name=" + devName,
                "cmd=" + dev,
                "-engine",
                "name=" + baseName,
                "cmd=" + base)));
  }

  /** Returns the flags that play that run's games again. */
  List<String> rerun(RunSpec spec) {
    return MatchFlags.rerun(args, spec);
  }

  private MatchFlags parse(List<String> engines) {
    var flags = new MatchFlags();
    var words = new ArrayList<>(args);
    words.addAll(engines);
    CommandRunner.parse(Commands.parser(flags), words);
    return flags;
  }

  private RunSpec spec(MatchFlags flags) {
    RunSpec spec = flags.builder(folder).build().withEngineDefaults(KnownOptions::forTests);
    return args.contains("-concurrency")
        ? spec
        : spec.withMatch(spec.match().withConcurrency(Concurrency.AUTO));
  }
}

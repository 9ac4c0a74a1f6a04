package kisen.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kisen.build.BuildCache;
import kisen.build.BuildFailedException;
import kisen.build.EngineBuilder;
import kisen.build.EngineBuilder.Build;
import kisen.build.Repository;
import kisen.build.Revision;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.os.Os;
import kisen.report.TextTable;
import kisen.run.RunListing;
import kisen.text.Terminal;
import kisen.web.LiveView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Builds branches and tests each against its base: {@code kisen test}. */
@Command(
    name = "test",
    description = {
      "Build git branches or the working tree, and SPRT-test each.",
      "Match flags apply to every stage. The same command again goes on where it stopped."
    },
    sortOptions = false,
    preprocessor = MatchFlagRemover.class,
    footer = {
      "%nExamples:",
      "  kisen test",
      "  kisen test nmp lmr see --base main",
      "  kisen test nmp --build 'cargo build -r && cp target/release/e {out}' \\",
      "        -each tc=5+0.05 -sprt elo0=-5 elo1=0"
    })
final class TestCommand extends SubcommandWithMatchFlags {
  private static final String CACHE_VARIABLE = "KISEN_BUILD_CACHE_MB";

  @Parameters(paramLabel = "REF", description = "A branch or commit (default: the working tree).")
  private List<String> refs = List.of();

  @Option(
      names = "--base",
      paramLabel = "REF",
      description = "The opponent (default: where each left the default branch).")
  private @Nullable String base;

  @Option(
      names = "--build",
      paramLabel = "CMD",
      description =
          "A shell command that leaves the program at {out} (default: make -j EXE={out}).")
  private String command = EngineBuilder.DEFAULT_COMMAND;

  @Option(
      names = "--stage",
      paramLabel = "FILE",
      description =
          "A stage, as a file of flags. Repeat it for more (default: 8+0.08, then 40+0.4).")
  private List<Path> stageFiles = List.of();

  private final Terminal terminal;
  private final long startNanos;

  /** By version, so that a base that fails is tried once. */
  private final Map<String, BuildFailedException> failures = new HashMap<>();

  TestCommand(Context context) {
    super(context);
    terminal = context.terminal();
    startNanos = context.ticker().nanos();
  }

  @Override
  public Integer call() {
    if (!command.contains(EngineBuilder.OUT)) {
      throw new BadInputException(
              "--build must leave the program at {out}, as in: make && cp engine {out}")
          .about(command);
    }
    Repository repository = Repository.around(context.folder());
    List<TestStage> stages = TestStage.all(stageFiles, matchFlags, context.folder());
    var builder =
        new EngineBuilder(
            repository, command, context.folder(), cache(), context.interrupt(), terminal::note);
    List<TestedRevision> tests = plan(repository, stages, builder);
    context.interrupt().installHandler();
    try {
      // All builds come first: none may run beside games, and a broken one is best known now.
      for (TestedRevision test : tests) {
        if (test.isOpen() && !isOver(test)) {
          buildBothSides(test, builder);
        }
      }
      for (TestedRevision test : tests) {
        if (!play(test, builder)) {
          terminal.note("To go on, give the same command again.");
          break;
        }
      }
    } catch (RunFailedException e) {
      if (!context.interrupt().isRaised()) {
        throw e;
      }
    }
    table(tests).forEach(terminal::result);
    if (tests.stream().allMatch(TestedRevision::hasPassed)) {
      return ExitStatus.OK;
    }
    return context.interrupt().isRaised() ? ExitStatus.INTERRUPTED : ExitStatus.NOT_PASSED;
  }

  private static BuildCache cache() {
    var megabytes =
        new FlagValue(CACHE_VARIABLE + "=", System.getenv().getOrDefault(CACHE_VARIABLE, "2048"));
    return new BuildCache(
        Os.cacheFolder().resolve("builds"), megabytes.whole(0, Integer.MAX_VALUE) << 20);
  }

  private List<TestedRevision> plan(
      Repository repository, List<TestStage> stages, EngineBuilder builder) {
    Revision given = base == null ? null : repository.resolve(base);
    List<Revision> revisions =
        refs.isEmpty()
            ? List.of(repository.workingTree(file -> isFileOfTheTest(file, stages), terminal::note))
            : refs.stream().distinct().map(repository::resolve).toList();
    var tests = new ArrayList<TestedRevision>();
    for (Revision dev : revisions) {
      Revision opponent = given != null ? given : repository.forkPoint(dev);
      var test =
          new TestedRevision(dev, opponent, refs.isEmpty(), stages, builder, context.folder());
      if (given == null && builder.origin(dev).isSameSource(builder.origin(opponent))) {
        String cause =
            dev.name()
                + " has nothing that the default branch lacks. Change something, or give --base REF.";
        if (revisions.size() == 1) {
          throw new BadInputException(cause);
        }
        terminal.warn(cause);
        test.giveUp("no change");
      }
      tests.add(test);
    }
    return tests;
  }

  private boolean isFileOfTheTest(Path file, List<TestStage> stages) {
    return stageFiles.stream()
            .anyMatch(stage -> context.folder().resolve(stage).normalize().equals(file))
        || stages.stream().anyMatch(stage -> stage.outline().usesFile(file));
  }

  private void buildBothSides(TestedRevision test, EngineBuilder builder) {
    String side = "";
    try {
      Build dev = build(test.dev, builder);
      side = "base's ";
      Build opponent = build(test.base, builder);
      test.useBuilds(dev, opponent);
      if (dev.bench() != null && dev.bench().equals(opponent.bench())) {
        terminal.note(
            "%s and %s have the same bench, %s nodes, so they may differ in speed at most."
                .formatted(test.dev.name(), test.base.name(), dev.bench()));
      }
    } catch (BuildFailedException e) {
      test.giveUp(side + e.step() + " broken");
    }
  }

  private Build build(Revision revision, EngineBuilder builder) throws BuildFailedException {
    String key = builder.origin(revision).key();
    if (failures.containsKey(key)) {
      throw failures.get(key);
    }
    try {
      return builder.build(revision);
    } catch (BuildFailedException e) {
      failures.put(key, e);
      terminal.note("Error: " + revision.name() + " " + e.getMessage());
      e.lastLines().forEach(line -> terminal.note("  | " + line));
      throw e;
    }
  }

  private @Nullable Duration timeLeft(TestedRevision test) {
    Duration limit = test.stage().session().maxTime();
    return limit == null ? null : limit.minusNanos(context.ticker().nanos() - startNanos);
  }

  private boolean isOver(TestedRevision test) {
    Duration left = timeLeft(test);
    return context.interrupt().isRaised() || (left != null && left.isNegative());
  }

  /** Plays stage after stage, and tells whether other tests may follow. */
  private boolean play(TestedRevision test, EngineBuilder builder) {
    if (test.isOpen() && test.run() == null) {
      test.catchUp();
    }
    while (test.isOpen()) {
      SessionFlags session = test.stage().session();
      if (isOver(test)) {
        return false;
      } else if (test.needsBuilds()) {
        buildBothSides(test, builder);
        continue;
      }
      terminal.result(
          "Testing %s against %s, stage %s"
              .formatted(test.dev.name(), test.base.name(), test.stageNumber()));
      terminal.flush();
      try (LiveView live = ConsoleObserver.serve(context, session)) {
        var observer =
            new ConsoleObserver(context, session, live) {
              @Override
              void tellHowToGoOn(Path journal) {}
            };
        if (!test.play(observer.runOptions().timeLimit(timeLeft(test)))) {
          return false;
        }
      } catch (BadInputException | RunFailedException e) {
        if (context.interrupt().isRaised()) {
          return false;
        }
        terminal.note("Error: " + e.getMessage());
        test.giveUp("error");
      }
    }
    return true;
  }

  private List<String> table(List<TestedRevision> tests) {
    var table = TextTable.aligned("lllllrrrrl");
    var header = new ArrayList<>(List.of("Ref", "Base", "Result", "Stage"));
    header.addAll(RunCells.HEADINGS);
    table.add(header);
    for (TestedRevision test : tests) {
      var row =
          new ArrayList<>(
              List.of(test.dev.name(), test.base.name(), test.result(), test.stageNumber()));
      RunListing run = test.run();
      row.addAll(run == null ? List.of() : RunCells.of(run, context));
      table.add(row);
    }
    return table.lines();
  }
}

package kisen.cli;

import java.nio.file.Path;
import java.util.List;
import kisen.book.OpeningsConfig;
import kisen.datagen.GenfensConfig;
import kisen.error.BadInputException;
import kisen.export.OutputsConfig;
import kisen.tournament.Schedule;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineConfig;
import kisen.usi.KnownOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Every flag of a match. Help, the man page and completion all come from these declarations. */
final class MatchFlags {
  @Mixin private final EngineFlags engines = new EngineFlags();
  @Mixin private final SprtFlags statistics = new SprtFlags();
  @Mixin private final ScheduleFlags schedule = new ScheduleFlags();
  @Mixin private final BookFlags book = new BookFlags();
  @Mixin private final GenfensFlags generator = new GenfensFlags();
  @Mixin private final RuleFlags rules = new RuleFlags();
  @Mixin private final MachineFlags machine = new MachineFlags();
  @Mixin private final OutputFlags outputs = new OutputFlags();
  @Mixin private final ConsoleFlags console = new ConsoleFlags();
  @Mixin final WatchFlag watch = new WatchFlag();
  @Mixin private final LogFlags log = new LogFlags();
  @Mixin final JournalFlags journal = new JournalFlags();

  @Option(
      names = "-event",
      paramLabel = "NAME",
      parameterConsumer = Value.Reader.class,
      description = "The event that records name.")
  private @Nullable Value event;

  @Option(
      names = "-site",
      paramLabel = "NAME",
      parameterConsumer = Value.Reader.class,
      description = "The site that records name.")
  private @Nullable Value site;

  /** Declared for help alone, since {@link QuickFlag} replaces it before the flags are read. */
  @Option(
      names = QuickFlag.FLAG,
      arity = "0",
      description = "With cmd=A cmd=B [book=FILE]: a match at 10+0.1.")
  private boolean unusedQuick;

  @Option(names = WorkerDialect.FLAG, arity = "0", description = "Run under an OpenBench worker.")
  private boolean testEnv;

  /** Returns the arguments with shorthands and dialects spelled out, ready to be parsed. */
  static List<String> spelledOut(List<String> args) {
    return WorkerDialect.translate(QuickFlag.expand(args));
  }

  /** Checks the flags, and touches no file. Paths start from the folder. */
  MatchPlan plan(Path folder) {
    List<EngineConfig> configs = engines.engines(folder);
    GenfensConfig genfens = generator.config(folder);
    if (genfens != null && book.namesABook()) {
      throw new BadInputException(
          "-genfens takes the place of -openings. To start from a book, use -genfens book=FILE.");
    }
    Schedule games = schedule.schedule(configs.size(), genfens == null ? null : genfens.count());
    OutputsConfig files = outputs.config(folder, testEnv);
    boolean keepsScores = files.keepsScores() || log.checksMatePvs();
    configs.replaceAll(engine -> KnownOptions.forGames(engine, rules.rules(), keepsScores));
    OpeningsConfig openings = genfens == null ? book.openings(folder) : GeneratedBook.PLACEHOLDER;
    var config =
        new TournamentConfig(
            configs,
            games,
            openings,
            rules.rules(),
            statistics.scoring(games),
            machine.concurrency(),
            machine.pause(),
            machine.limits(),
            machine.cpus(),
            Value.or(event, "kisen match").text(),
            Value.or(site, "?").text());
    return new MatchPlan(
        config,
        genfens,
        genfens != null && genfens.seed() != null ? genfens.seed() : book.seed(),
        files,
        console.options(),
        log.log(folder),
        log.isStrict(),
        log.checksMatePvs(),
        machine.forcesConcurrency(),
        testEnv);
  }
}

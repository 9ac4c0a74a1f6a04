package kisen.cli;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import kisen.datagen.GenfensConfig;
import kisen.run.RunSpec;
import kisen.run.RunSpecBuilder;
import kisen.run.Runner;
import kisen.text.FlagGroups;
import kisen.usi.EngineConfig;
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
  @Mixin final SessionFlags session = new SessionFlags();
  @Mixin private final LogFlags log = new LogFlags();
  @Mixin final JournalFlags journal = new JournalFlags();

  @Option(
      names = "-event",
      paramLabel = "NAME",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The event that records name.")
  private @Nullable FlagValue event;

  @Option(
      names = "-site",
      paramLabel = "NAME",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The site that records name.")
  private @Nullable FlagValue site;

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
  RunSpecBuilder builder(Path folder) {
    return builder(folder, OffsetDateTime.now(ZoneId.systemDefault()));
  }

  RunSpecBuilder builder(Path folder, OffsetDateTime start) {
    RunSpecBuilder spec = RunSpec.in(folder);
    List<EngineConfig> configs = engines.engines(folder);
    configs.forEach(spec::engine);
    generator.applyTo(spec);
    schedule.applyTo(spec, configs.size());
    statistics.applyTo(spec);
    book.applyTo(spec);
    machine.applyTo(spec);
    log.applyTo(spec);
    FlagValue.ifGiven(event, name -> spec.event(name.text()));
    FlagValue.ifGiven(site, name -> spec.site(name.text()));
    return spec.rules(rules.rules())
        .outputs(outputs.config(folder, start, testEnv))
        .console(session.amend(console.options(configs.size()), statistics.hasSprt()), testEnv);
  }

  /** Starts the run that these flags and any goal have made, and returns the exit status. */
  int play(RunSpec spec, List<String> typed, Context context) {
    spec.outputs().destinations().forEach(OutputFlags::refuseMisleadingName);
    if (spec.log() != null) {
      OutputFlags.refuseDash(spec.log().file());
    }
    return ConsoleObserver.play(
        context,
        session,
        options -> {
          journal.applyTo(options, spec);
          return Runner.start(spec, options.command(rerun(typed, spec)));
        });
  }

  /**
   * Returns the arguments that play the run's games again: those typed, with the seed that was
   * drawn, and without the journal's name, since a journal is never overwritten.
   */
  static List<String> rerun(List<String> typed, RunSpec spec) {
    var words =
        new ArrayList<>(
            FlagGroups.without(
                typed, "-journal", "-config", SessionFlags.WATCH, SessionFlags.MAX_TIME));
    GenfensConfig genfens = spec.genfens();
    boolean usesSeed =
        genfens != null ? genfens.seed() == null : spec.match().openings().shuffled();
    if ((usesSeed || spec.goal() != null) && !typed.contains("-srand")) {
      words.addAll(List.of("-srand", Long.toString(spec.seed())));
    }
    return words;
  }
}

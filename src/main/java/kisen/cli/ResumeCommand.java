package kisen.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.run.RunFolder;
import kisen.run.RunSpec;
import kisen.run.Runner;
import kisen.text.FlagGroups;
import kisen.tournament.TournamentConfig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays the games that a run's journal lacks: {@code kisen resume}. */
@Command(name = "resume", description = "Go on with a run that was stopped.", sortOptions = false)
final class ResumeCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "JOURNAL",
      description = "The run's journal (default: the last to start in kisen-runs).")
  private @Nullable Path named;

  @Option(
      names = "-concurrency",
      paramLabel = "N|auto",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Play N games at once, this time.")
  private @Nullable FlagValue concurrency;

  @Option(
      names = "-rounds",
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Raise the number of rounds.")
  private @Nullable FlagValue rounds;

  @Option(
      names = "--allow-changes",
      description = "Go on although the book, an engine or its network has changed.")
  private boolean allowChanges;

  @Mixin private final SessionFlags session = new SessionFlags();

  ResumeCommand(Context context) {
    super(context);
  }

  /** Runs {@code -config file=JOURNAL}, with the other arguments as those of this command. */
  static int fromConfigFlag(FlagValue journal, List<String> typed, Context context) {
    var args = new ArrayList<>(List.of(context.folder().resolve(journal.path()).toString()));
    args.addAll(
        FlagGroups.rewrite(
            FlagGroups.without(typed, "-config", "-recover"),
            group -> {
              if (!List.of("-concurrency", "-rounds").contains(group.flag())
                  && !SessionFlags.NAMES.contains(group.flag())) {
                throw journal.refused(
                    "the journal has the run's flags, so leave out " + group.flag() + ".");
              }
              return group.all();
            }));
    var command = new ResumeCommand(context);
    CommandRunner.parse(Commands.parser(command), args);
    return command.call();
  }

  @Override
  public Integer call() {
    Path path =
        named != null ? context.folder().resolve(named) : RunFolder.newest(context.folder());
    return ConsoleObserver.play(
        context,
        session,
        options -> Runner.resume(path, options.amend(this::amended).allowChanges(allowChanges)));
  }

  private TournamentConfig amended(TournamentConfig saved) {
    TournamentConfig config = saved;
    if (concurrency != null) {
      config = config.withConcurrency(MachineFlags.concurrency(concurrency));
    }
    if (rounds != null) {
      if (saved.schedule().isEndless()) {
        throw rounds.refused("the run has no end, so its rounds cannot be raised.");
      }
      config = config.withRounds(rounds.whole(saved.schedule().rounds(), RunSpec.MAX_ROUNDS));
    }
    return config;
  }
}

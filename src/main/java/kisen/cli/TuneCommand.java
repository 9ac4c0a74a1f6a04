package kisen.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeSet;
import kisen.error.BadInputException;
import kisen.game.GameRules;
import kisen.run.RunSpec;
import kisen.run.RunSpecBuilder;
import kisen.run.Tuning;
import kisen.text.FlagGroups;
import kisen.tournament.Preflight;
import kisen.tournament.TournamentConfig;
import kisen.tune.Parameter;
import kisen.tune.TuningMethod;
import kisen.usi.EngineConfig;
import kisen.usi.EngineIdentity;
import kisen.usi.KnownOptions;
import kisen.usi.UsiOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Finds the best values of an engine's options: {@code kisen tune}. */
@Command(
    name = "tune",
    description = {
      "Find the values of an engine's options at which it plays best.",
      "Match flags apply, with one -engine. A round is one pair (default: 10000 rounds)."
    },
    sortOptions = false,
    preprocessor = MatchFlagRemover.class,
    footer = {
      "%nExamples:",
      "  kisen tune --params params.txt -engine cmd=./dev -each tc=5+0.05",
      "%nEach line of the file is one of:",
      "  name, int, value, min, max, c_end, r_end",
      "  name, min, max",
      "  name"
    })
final class TuneCommand extends SubcommandWithMatchFlags {
  private static final List<String> DEFAULTS =
      List.of("-concurrency", "auto", "-rounds", "10000", "-quiet", "-ratinginterval", "200");

  /** The flags that say how games are played, and so belong in a test of the result too. */
  private static final List<String> CONDITIONS =
      List.of(
          "-each",
          "-openings",
          "-handicap",
          "-draw",
          "-resign",
          "-maxmoves",
          "-impasse",
          "-concurrency",
          "-force-concurrency",
          "-use-affinity",
          "-cpu-affinity",
          "-wait",
          "-startup-ms",
          "-ucinewgame-ms",
          "-ping-ms",
          "-stall-ms");

  @Option(
      names = "--params",
      paramLabel = "FILE",
      required = true,
      description = "The options to tune, one on each line.")
  private Path params = Path.of("");

  @Option(
      names = "--method",
      paramLabel = "NAME",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "bayes (default), which chooses its own steps, or OpenBench's spsa.")
  private @Nullable FlagValue method;

  TuneCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    String methodName = FlagValue.or(method, "bayes").oneOf("bayes", "spsa");
    TuningMethod chosen = TuningMethod.valueOf(methodName.toUpperCase(Locale.ROOT));
    MatchFlags flags = SelfPlayFlags.parse("tune", matchFlags, DEFAULTS);
    RunSpecBuilder builder = flags.builder(context.folder());
    TournamentConfig match = builder.build().match();
    var file = new ParameterFile(params, context.folder());
    EngineConfig engine = match.engines().get(0);
    EngineIdentity identity = Preflight.identify(engine, match.limits(), context.interrupt());
    List<Parameter> parameters = file.parameters(identity, engine);
    List<String> conditions = conditions(parameters, ownDefaults(identity, engine, match.rules()));
    RunSpec spec =
        builder
            .goal(new Tuning(parameters, chosen, match.schedule().rounds(), conditions))
            .build()
            .withEngineDefaults(KnownOptions::forTests);
    if (spec.usesFile(context.folder().resolve(params).normalize())) {
      throw new BadInputException(params + " holds the parameters. Write the games elsewhere.");
    }
    if (chosen == TuningMethod.BAYES && file.hasSpsaSettings()) {
      context
          .terminal()
          .note("This method chooses its own steps. Only --method spsa uses c_end and r_end.");
    }
    var typed = new ArrayList<>(List.of("tune", "--params", params.toString()));
    typed.addAll(method == null ? List.of() : List.of("--method", methodName));
    typed.addAll(matchFlags);
    return flags.play(spec, typed, context);
  }

  /** Returns the options that a tune changes by itself and a match does not, such as Threads=1. */
  private static List<String> ownDefaults(
      EngineIdentity identity, EngineConfig inMatch, GameRules rules) {
    EngineConfig inTune = KnownOptions.forTests(inMatch, rules);
    var settings = new ArrayList<String>();
    for (UsiOption option : identity.options()) {
      String value = identity.valueInPlay(option.name(), inTune);
      if (!Objects.equals(value, identity.valueInPlay(option.name(), inMatch))) {
        settings.add("option." + option.name() + "=" + value);
      }
    }
    return settings;
  }

  /** Returns the typed flags as a test needs them: the engine's go to both, but for those tuned. */
  private List<String> conditions(List<Parameter> parameters, List<String> ownDefaults) {
    var dropped = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    dropped.add("name");
    parameters.forEach(parameter -> dropped.add("option." + parameter.name()));
    var flags = new ArrayList<>(matchFlags);
    flags.addAll(flags.indexOf("-engine") + 1, ownDefaults);
    // A match plays one game at a time unless it is told otherwise.
    flags.addAll(matchFlags.contains("-concurrency") ? List.of() : List.of("-concurrency", "auto"));
    return FlagGroups.rewrite(
        flags,
        group -> {
          var words = new ArrayList<>(group.all());
          words.set(0, group.flag().equals("-engine") ? "-each" : group.flag());
          words.removeIf(word -> dropped.contains(word.split("=", 2)[0]));
          boolean isEmptied = words.size() == 1 && !group.words().isEmpty();
          return CONDITIONS.contains(words.get(0)) && !isEmptied ? words : List.of();
        });
  }
}

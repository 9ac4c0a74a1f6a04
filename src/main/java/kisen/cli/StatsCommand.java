package kisen.cli;

import java.util.List;
import kisen.error.BadInputException;
import kisen.report.JsonText;
import kisen.report.PairStatistics;
import kisen.report.SprtPlan;
import kisen.stats.Sample;
import kisen.stats.Sprt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code kisen stats}. */
@Command(
    name = "stats",
    description = "Give Elo and LLR for pair counts, or the expected length of an SPRT.",
    sortOptions = false,
    footerHeading = "Examples:%n",
    footer = {
      "  kisen stats --pairs 44,4,98,2,52 --elo0 0 --elo1 5",
      "  kisen stats --elo0 0 --elo1 5"
    })
final class StatsCommand extends Subcommand {
  private static final long MAX_COUNT = 10_000_000_000L;

  @Option(
      names = "--pairs",
      paramLabel = "A,B,C,D,E",
      description = "The pairs in which the first engine took 0, 0.5, 1, 1.5 and 2 points.")
  private @Nullable String pairs;

  @Option(names = "--elo0", paramLabel = "X", description = "The strength under H0.")
  private @Nullable String elo0;

  @Option(names = "--elo1", paramLabel = "Y", description = "The strength under H1.")
  private @Nullable String elo1;

  @Option(names = "--alpha", paramLabel = "P", description = "False positive rate (default 0.05).")
  private String alpha = SprtValues.DEFAULT_RATE;

  @Option(names = "--beta", paramLabel = "P", description = "False negative rate (default 0.05).")
  private String beta = SprtValues.DEFAULT_RATE;

  @Option(
      names = "--model",
      paramLabel = "M",
      description = "The scale of X and Y: normalized (default) or logistic.")
  private String model = SprtValues.DEFAULT_MODEL;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  StatsCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    Sprt sprt = sprt();
    if (pairs != null) {
      PairStatistics statistics = PairStatistics.of(sample(new FlagValue("--pairs ", pairs)), sprt);
      print(statistics, statistics.lines());
    } else if (sprt != null) {
      SprtPlan plan = SprtPlan.of(sprt);
      print(plan, plan.lines());
    } else {
      throw new BadInputException(
          "kisen stats needs --pairs A,B,C,D,E, or --elo0 and --elo1 for the length of a test.");
    }
    return ExitStatus.OK;
  }

  private void print(Record value, List<String> lines) {
    (json ? List.of(JsonText.of(value)) : lines).forEach(context.terminal()::result);
  }

  private @Nullable Sprt sprt() {
    if (elo0 != null && elo1 != null) {
      return SprtValues.read(
          new FlagValue("--elo0 ", elo0),
          new FlagValue("--elo1 ", elo1),
          new FlagValue("--alpha ", alpha),
          new FlagValue("--beta ", beta),
          new FlagValue("--model ", model));
    }
    boolean defaults =
        alpha.equals(SprtValues.DEFAULT_RATE)
            && beta.equals(SprtValues.DEFAULT_RATE)
            && model.equals(SprtValues.DEFAULT_MODEL);
    if (elo0 != null || elo1 != null || !defaults) {
      throw new BadInputException("An SPRT needs both --elo0 and --elo1.");
    }
    return null;
  }

  /** Reads the counts, also as they are pasted from a report, with brackets and spaces. */
  private static Sample sample(FlagValue value) {
    String[] words = value.text().replaceFirst("^\\s*\\[(.*)]\\s*$", "$1").split(",", -1);
    if (words.length != 5) {
      throw value.expected("five counts with commas between them, such as 44,4,98,2,52");
    }
    var counts = new long[words.length];
    for (int i = 0; i < words.length; i++) {
      counts[i] = new FlagValue("--pairs has the count ", words[i].strip()).whole(0, MAX_COUNT);
    }
    return Sample.ofPairs(counts[0], counts[1], counts[2], counts[3], counts[4]);
  }
}

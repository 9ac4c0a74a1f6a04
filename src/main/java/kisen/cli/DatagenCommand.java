package kisen.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.book.OpeningsConfig;
import kisen.book.RandomPlies;
import kisen.error.BadInputException;
import kisen.export.OutputsConfig;
import kisen.run.Datagen;
import kisen.run.RunSpec;
import kisen.run.RunSpecBuilder;
import kisen.shogi.Handicap;
import kisen.tournament.Schedule;
import kisen.training.PositionFilter;
import kisen.training.TrainingFormat;
import kisen.usi.KnownOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Makes training data by self-play: {@code kisen datagen}. */
@Command(
    name = "datagen",
    description = {
      "Make training data by self-play.",
      "Match flags apply, with one -engine: -openings, -genfens, -resign, -concurrency and others."
    },
    sortOptions = false,
    preprocessor = MatchFlagRemover.class,
    footer = {
      "%nExamples:",
      "  kisen datagen -engine cmd=./e nodes=5000 --positions 100M --out train.bin",
      "  kisen datagen -engine cmd=./e depth=8 --positions 5M --out train.hcpe \\",
      "        -openings file=book.sfen --random-plies 2 --skip check --unique"
    })
final class DatagenCommand extends SubcommandWithMatchFlags {
  private static final List<String> DEFAULTS =
      List.of("-concurrency", "auto", "-games", "1", "-noswap", "-quiet", "-ratinginterval", "200");

  private static final long MAX_POSITIONS = 1_000_000_000_000L;
  private static final int USUAL_PLIES_PER_GAME = 100;
  private static final int MAX_OPENINGS_AT_ONCE = 10_000;

  @Option(
      names = "--positions",
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "How many to write, such as 50000, 500k, 100M or 1.5G.")
  private @Nullable FlagValue positions;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "A new .bin, .psv, .hcpe, .hcpe3, .pack or .spk file. It may be repeated.")
  private List<String> files = List.of();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = TrainingFormat.CHOICES + " (default: by the suffix, else psv).")
  private @Nullable FlagValue format;

  @Option(names = "--append", description = "Add to a file that exists.")
  private boolean append;

  @Option(
      names = "--random-plies",
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Play N random plies from the start or the book (default 8; with -genfens, 0).")
  private @Nullable FlagValue randomPlies;

  @Mixin private final TrainingFlags training = new TrainingFlags();

  @Spec private @Nullable CommandSpec command;

  DatagenCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    if (positions == null || files.isEmpty()) {
      throw new BadInputException(
          "kisen datagen needs --positions and --out, as in: --positions 10M --out train.bin");
    }
    for (String flag : List.of("-dataout", "-rounds")) {
      if (matchFlags.contains(flag)) {
        throw new BadInputException(
                "kisen datagen has --out and --positions, so leave out " + flag + ".")
            .about(flag);
      }
    }
    long wanted = count(positions);
    boolean hasGenfens = matchFlags.contains("-genfens");
    MatchFlags flags = SelfPlayFlags.parse("datagen", matchFlags, defaults(wanted));
    RunSpecBuilder builder = flags.builder(context.folder()).rounds(Schedule.ENDLESS);
    if (!hasGenfens && !matchFlags.contains("-openings") && !matchFlags.contains("-handicap")) {
      builder.openings(OpeningsConfig.of(Handicap.EVEN));
    }
    OutputsConfig outputs = builder.build().outputs();
    PositionFilter filter = training.amend(new PositionFilter(wanted, null, 0, false, false, 0));
    outputs.checkFilter(filter);
    int plies = FlagValue.or(randomPlies, hasGenfens ? "0" : "8").integer(0, RandomPlies.MAX_PLIES);
    RunSpec spec = builder.goal(new Datagen(filter, outputs.storesGamesOnly(), plies)).build();
    files.forEach(this::refuseIfTaken);
    return flags.play(spec.withEngineDefaults(KnownOptions::forData), typed(), context);
  }

  /** Returns the flags of the match that this command stands for. */
  private List<String> defaults(long wanted) {
    var words = new ArrayList<>(DEFAULTS);
    if (matchFlags.contains("-openings")) {
      words.addAll(List.of("-openings", "order=random"));
    }
    if (matchFlags.contains("-genfens")) {
      long count = Math.min(MAX_OPENINGS_AT_ONCE, 1 + wanted / USUAL_PLIES_PER_GAME);
      words.addAll(List.of("-genfens", "count=" + count));
    }
    for (String file : files) {
      words.addAll(List.of("-dataout", "file=" + file, "handicap=" + training.handicap));
      FlagValue.ifGiven(format, typed -> words.add("format=" + TrainingFlags.format(typed)));
      if (training.scale() != null) {
        words.add("scale=" + training.scale());
      }
    }
    return words;
  }

  private void refuseIfTaken(String file) {
    try {
      OutputFlags.refuseIfTaken(
          context.folder().resolve(new FlagValue("--out ", file).path()), file, append);
    } catch (BadInputException e) {
      throw new BadInputException(e.getMessage() + " To go on with a run, use kisen resume.", e);
    }
  }

  private List<String> typed() {
    var words = new ArrayList<>(List.of("datagen"));
    words.addAll(Objects.requireNonNull(command).commandLine().getParseResult().originalArgs());
    return words;
  }

  private static long count(FlagValue typed) {
    Matcher parts =
        Pattern.compile("(\\d{1,13}(?:\\.\\d{1,9})?)([kmgb]?)")
            .matcher(typed.text().toLowerCase(Locale.ROOT).replace("_", ""));
    if (parts.matches()) {
      int zeros =
          switch (parts.group(2)) {
            case "" -> 0;
            case "k" -> 3;
            case "m" -> 6;
            default -> 9;
          };
      double number = new BigDecimal(parts.group(1)).movePointRight(zeros).doubleValue();
      boolean isWhole = zeros > 0 ? number == Math.rint(number) : !typed.text().contains(".");
      if (isWhole && number >= 1 && number <= MAX_POSITIONS) {
        return (long) number;
      }
    }
    throw typed.expected("a whole number from 1 up, such as 50000, 500k, 100M or 1.5G");
  }
}

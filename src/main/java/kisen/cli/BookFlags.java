package kisen.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import kisen.book.OpeningsConfig;
import kisen.book.OpeningsConfig.BookFormat;
import kisen.run.RunSpecBuilder;
import kisen.shogi.Handicap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose the openings. */
final class BookFlags {
  @Option(
      names = "-openings",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.SettingsConsumer.class,
      description = {
        "The book: file= order=sequential|random start=N plies=N",
        "format=epd|sfen|pgn|kif|ki2|csa|jkf (default: the built-in book, shuffled)."
      })
  private @Nullable Settings openings;

  @Option(
      names = "-handicap",
      paramLabel = "NAME",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Start every game from a handicap, such as two-pieces.")
  private @Nullable FlagValue handicap;

  @Option(
      names = "-srand",
      paramLabel = "SEED",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The seed of a random order (default: drawn and printed).")
  private @Nullable FlagValue seed;

  void applyTo(RunSpecBuilder spec) {
    if (handicap != null) {
      if (openings != null) {
        throw handicap.refused("it takes the place of -openings. Give only one of them.");
      }
      spec.openings(OpeningsConfig.of(handicap(handicap)));
    } else if (openings != null) {
      spec.openings(openings(openings, spec.folder()));
    }
    FlagValue.ifGiven(seed, typed -> spec.seed(typed.seed()));
  }

  private static Handicap handicap(FlagValue name) {
    String names =
        Arrays.stream(Handicap.values())
            .map(each -> each.englishName() + " (" + each.japaneseName() + ")")
            .collect(Collectors.joining(", "));
    return Handicap.named(name.text()).orElseThrow(() -> name.expected("one of " + names));
  }

  private static OpeningsConfig openings(Settings settings, Path folder) {
    FlagValue file = settings.get("file");
    FlagValue format = settings.get("format");
    FlagValue plies = settings.get("plies");
    String order =
        settings.get("order", file == null ? "random" : "sequential").oneOf("sequential", "random");
    long start = settings.get("start", "1").whole(1, 1_000_000_000_000_000L);
    settings.get("policy", "round").oneOf("round");
    settings.refuseOthers();
    return new OpeningsConfig(
        file == null ? null : folder.resolve(file.path()),
        format == null ? null : format(format),
        plies == null ? OpeningsConfig.ALL_PLIES : plies.integer(0, Integer.MAX_VALUE),
        order.equals("random"),
        start);
  }

  private static BookFormat format(FlagValue value) {
    return switch (value.oneOf("epd", "sfen", "pgn", "kif", "ki2", "csa", "jkf")) {
      case "pgn" -> BookFormat.PGN;
      case "kif" -> BookFormat.KIF;
      case "ki2" -> BookFormat.KI2;
      case "csa" -> BookFormat.CSA;
      case "jkf" -> BookFormat.JKF;
      default -> BookFormat.LINES;
    };
  }
}

package kisen.cli;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import kisen.training.PositionFilter;
import kisen.training.TrainingFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code datagen} and {@code export} that choose positions and their labels. */
final class TrainingFlags {
  @Option(
      names = "--max-score",
      paramLabel = "CP",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Drop positions whose score is beyond CP either way, or a mate.")
  private @Nullable FlagValue maxScore;

  @Option(
      names = "--min-ply",
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Drop positions before N plies are played, the opening's included.")
  private @Nullable FlagValue minPly;

  @Option(
      names = "--skip",
      paramLabel = "check,capture",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Drop positions in check, or whose move captures, or both.")
  private @Nullable FlagValue skip;

  @Option(
      names = "--unique",
      paramLabel = "MB",
      arity = "0..1",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Drop repeated positions, in MB of memory (default: 2 bytes each, up to 256).")
  private @Nullable FlagValue unique;

  @Option(
      names = "--scale",
      paramLabel = "X",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Multiply centipawns by X. 0.9 gives YaneuraOu's own units.")
  private @Nullable FlagValue scale;

  @Option(names = "--handicap", description = "Let training data hold handicap games.")
  boolean handicap;

  /** Returns one of the flags that were typed, if any was. */
  @Nullable String anyTyped() {
    return Stream.of(maxScore, minPly, skip, unique, scale)
        .filter(Objects::nonNull)
        .map(typed -> typed.label().strip())
        .findFirst()
        .orElse(handicap ? "--handicap" : null);
  }

  /** Returns the filter with what was typed in place of its own settings. */
  PositionFilter amend(PositionFilter own) {
    List<String> skipped =
        skip == null
            ? List.of()
            : Stream.of(skip.text().split(",", -1))
                .map(word -> new FlagValue(skip.label(), word).oneOf("check", "capture", "none"))
                .toList();
    return new PositionFilter(
        own.limit(),
        maxScore == null ? own.maxScore() : (Integer) maxScore.integer(0, 1_000_000_000),
        minPly == null ? own.minPly() : minPly.integer(0, 1_000_000),
        skip == null ? own.skipsChecks() : skipped.contains("check"),
        skip == null ? own.skipsCaptures() : skipped.contains("capture"),
        unique == null
            ? own.uniqueMegabytes()
            : unique.text().isEmpty()
                ? PositionFilter.megabytesFor(own.limit())
                : unique.integer(0, PositionFilter.MAX_MEGABYTES));
  }

  @Nullable Double scale() {
    return scale(scale);
  }

  static @Nullable Double scale(@Nullable FlagValue typed) {
    if (typed != null && (typed.decimal() < 0.01 || typed.decimal() > 100)) {
      throw typed.expected("a number from 0.01 to 100, such as 0.9");
    }
    return typed == null ? null : typed.decimal();
  }

  static String[] formatNames() {
    return TrainingFormat.CHOICES.split("\\|", -1);
  }

  static TrainingFormat format(FlagValue typed) {
    String name = typed.oneOf(formatNames());
    return TrainingFormat.valueOf(name.toUpperCase(Locale.ROOT));
  }
}

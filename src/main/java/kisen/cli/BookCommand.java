package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import kisen.book.Book;
import kisen.book.OpeningsConfig;
import kisen.book.RandomPlies;
import kisen.check.MisplacedPaths;
import kisen.datagen.BookMaker;
import kisen.datagen.BookRecipe;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.game.TimeControl;
import kisen.run.RunSpec;
import kisen.usi.EngineConfig;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes a book with any engine as the judge: {@code kisen book}. */
@Command(
    name = "book",
    description = "Make a book of distinct, level openings, judged by any USI engine.",
    sortOptions = false,
    footer = {
      "%nExample:",
      "  kisen book --engine ./my-engine --count 1000 --out my.epd nodes=20000"
    })
final class BookCommand extends Subcommand {
  private static final int MAX_COUNT = 10_000_000;
  private static final int MAX_WINDOW = 100_000;
  private static final TimeControl DEFAULT_SEARCH = new TimeControl.Nodes(10_000);

  /** A pipe gets no status line, so progress is also noted this often. */
  private static final Duration NOTE_INTERVAL = Duration.ofSeconds(30);

  @Option(
      names = "--engine",
      paramLabel = "CMD",
      required = true,
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The judge.")
  private FlagValue program;

  @Option(
      names = "--count",
      paramLabel = "N",
      required = true,
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The number of openings.")
  private FlagValue count;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The new book. It must not exist.")
  private FlagValue out;

  @Option(
      names = "--plies",
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Play N random plies (default 8).")
  private @Nullable FlagValue plies;

  @Option(
      names = "--from",
      paramLabel = "BOOK",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Play them from this book's openings (default: the even start).")
  private @Nullable FlagValue from;

  @Option(
      names = "--window",
      paramLabel = "CP",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Keep scores from -CP to CP (default 100).")
  private @Nullable FlagValue window;

  @Option(
      names = "--center",
      paramLabel = "CP",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Center the window on this score for the side to move (default 0).")
  private @Nullable FlagValue center;

  @Option(
      names = "--seed",
      paramLabel = "S",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "The seed of the random plies (default: drawn and printed).")
  private @Nullable FlagValue seed;

  @Option(
      names = {"--concurrency", "-concurrency"},
      paramLabel = "N",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Run N copies of the judge (default: one to each core).")
  private @Nullable FlagValue concurrency;

  @Parameters(
      paramLabel = "KEY=VALUE",
      description = "The judge's settings, as after -engine (default nodes=10000).")
  private List<String> settings = List.of();

  private final Set<String> warnings = ConcurrentHashMap.newKeySet();
  private long lastNoteNanos = System.nanoTime();
  private int written;

  BookCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    EngineConfig judge = judge();
    String cores = String.valueOf(Runtime.getRuntime().availableProcessors());
    int copies = FlagValue.or(concurrency, cores).integer(1, RunSpec.MAX_CONCURRENCY);
    BookRecipe recipe = recipe();
    Path file = context.folder().resolve(OutputFlags.refuseDash(out.path()));
    judge.command().executable();
    MisplacedPaths.tell(judge, this::warnOnce);
    create(file);
    context
        .terminal()
        .note(
            "Making "
                + recipe.count()
                + " openings with seed "
                + Long.toUnsignedString(recipe.seed()));
    var maker =
        new BookMaker(
            judge,
            recipe,
            (sfens, kept, judged) -> {
              append(file, sfens);
              show(kept + " of " + recipe.count() + " openings, from " + judged + " positions");
            });
    try {
      return maker.run(copies, this::warnOnce, context.interrupt())
          ? ExitStatus.OK
          : ExitStatus.INTERRUPTED;
    } finally {
      finish(file);
    }
  }

  private EngineConfig judge() {
    var words = new Settings("The judge");
    words.add("cmd=" + program.text());
    settings.forEach(words::add);
    return EngineSettings.read(words, context.folder(), DEFAULT_SEARCH);
  }

  private BookRecipe recipe() {
    return new BookRecipe(
        count.integer(1, MAX_COUNT),
        from == null
            ? null
            : Book.load(OpeningsConfig.inOrder(context.folder().resolve(from.path()))),
        FlagValue.or(plies, "8").integer(0, RandomPlies.MAX_PLIES),
        FlagValue.or(center, "0").integer(-MAX_WINDOW, MAX_WINDOW),
        FlagValue.or(window, "100").integer(0, MAX_WINDOW),
        seed == null ? ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE) : seed.seed());
  }

  private static void create(Path file) {
    try {
      Files.createFile(file);
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot make the book " + file + ": " + IoFailures.reason(e) + ". Correct --out.", e);
    }
  }

  /** Each batch is written at once, so that no stop or failure loses what was found. */
  private void append(Path file, List<String> sfens) {
    if (!sfens.isEmpty()) {
      try {
        Files.writeString(file, String.join("\n", sfens) + "\n", UTF_8, APPEND);
      } catch (IOException e) {
        throw IoFailures.cannotWrite("the book", file, e);
      }
      written += sfens.size();
    }
  }

  private void show(String progress) {
    if (System.nanoTime() - lastNoteNanos > NOTE_INTERVAL.toNanos()) {
      lastNoteNanos = System.nanoTime();
      context.terminal().note(progress);
    }
    context.terminal().status(progress);
  }

  /** Every copy of the judge has the same doubts. */
  private void warnOnce(String warning) {
    if (warnings.add(warning)) {
      context.terminal().warn(warning);
    }
  }

  /** An empty file would only stand in the way of the next try. */
  private void finish(Path file) {
    if (written > 0) {
      context.terminal().result("Wrote " + written + " openings to " + out.text());
    } else {
      FileUtils.deleteQuietly(file.toFile());
    }
  }
}

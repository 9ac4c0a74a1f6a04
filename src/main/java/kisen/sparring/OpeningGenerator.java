package kisen.sparring;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import kisen.book.Book;
import kisen.book.OpeningsConfig;
import kisen.book.RandomPlies;
import kisen.error.BadInputException;
import kisen.shogi.ImpasseRule;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;

/** The engine's side of OpenBench's {@code genfens} command. */
final class OpeningGenerator {
  private static final String USAGE =
      "Write genfens N seed S book <None|FILE> [plies 0-"
          + RandomPlies.MAX_PLIES
          + "] [format sfen|fairy].";
  private static final List<String> NAMES = List.of("genfens", "seed", "book", "plies", "format");
  private static final int DEFAULT_PLIES = 8;
  private static final int LEVEL_CENTIPAWNS = 200;

  /** A lopsided book has no level position near it, and must not stall the caller. */
  private static final int TRIES = 20;

  private final long count;
  private final long seed;
  private final boolean fairy;
  private final RandomPlies random;
  private final Search search = new Search();

  OpeningGenerator(ReceivedCommand command, Path folder) {
    count = command.number("genfens", 0);
    seed = command.number("seed", 0);
    long plies = command.number("plies", DEFAULT_PLIES);
    String format = command.text("format", "sfen");
    fairy = format.equals("fairy");
    boolean known = (fairy || format.equals("sfen")) && hasOnlyKnownWords(command);
    if (!known || count < 0 || plies < 0 || plies > RandomPlies.MAX_PLIES) {
      throw new BadInputException(
          Printable.excerpt(String.join(" ", command.all())) + ": " + USAGE);
    }
    random = new RandomPlies(book(command.phrase("book", NAMES), folder), (int) plies, seed);
  }

  /** Each name has one word after it, but a book's path may have spaces. */
  private static boolean hasOnlyKnownWords(ReceivedCommand command) {
    return NAMES.stream()
        .allMatch(name -> name.equals("book") || !command.phrase(name, NAMES).contains(" "));
  }

  private static @Nullable Book book(String name, Path folder) {
    if (name.isEmpty() || name.equalsIgnoreCase("None")) {
      return null;
    }
    if (name.startsWith("None ")) {
      throw new BadInputException("book " + Printable.excerpt(name) + ": " + USAGE);
    }
    try {
      return Book.load(OpeningsConfig.inOrder(folder.resolve(name)));
    } catch (InvalidPathException e) {
      throw new BadInputException("book " + Printable.excerpt(name) + ": not a valid path.", e);
    }
  }

  /** Callers step the seed by the openings already made, so it is also the place in the book. */
  void run(Consumer<String> out) {
    for (long i = 0; i < count; i++) {
      Position position = mostBalanced(seed + i);
      out.accept(
          "info string genfens " + (fairy ? Sfen.formatFairy(position) : Sfen.format(position)));
    }
  }

  private Position mostBalanced(long index) {
    Position best = null;
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < TRIES && least > LEVEL_CENTIPAWNS; i++) {
      Position position = random.next(index);
      int imbalance = position == null ? least : imbalance(position);
      if (imbalance < least) {
        best = position;
        least = imbalance;
      }
    }
    return best == null ? random.start(index) : best;
  }

  private int imbalance(Position position) {
    SearchLimits limits = SearchLimits.ofDepth(1);
    return Math.abs(
        search.run(new PositionHistory(position), ImpasseRule.OFF, limits, result -> {}).score());
  }
}

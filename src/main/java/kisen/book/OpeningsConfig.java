package kisen.book;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Which book a run plays from, and in what order.
 *
 * @param file the book, or null for the built-in one
 * @param format what the file holds, or null to go by its name
 * @param plies each opening's moves are cut to so many
 * @param start the place of the first opening played, from 1, within the shuffled order if any
 */
public record OpeningsConfig(
    @Nullable Path file, @Nullable BookFormat format, int plies, boolean shuffled, long start) {

  public static final int ALL_PLIES = Integer.MAX_VALUE;

  /** A book that has only the even start. */
  public static final OpeningsConfig EVEN_START =
      new OpeningsConfig(null, BookFormat.EVEN_START, ALL_PLIES, false, 1);

  /** A book is one opening a line, or game records, or with no file only the even start. */
  public enum BookFormat {
    LINES,
    PGN,
    KIF,
    KI2,
    CSA,
    JKF,
    EVEN_START
  }

  /** Returns the settings for a whole book, from its first line to its last. */
  public static OpeningsConfig inOrder(Path file) {
    return new OpeningsConfig(file, null, ALL_PLIES, false, 1);
  }

  /** Returns the name that reports show. */
  public String name() {
    return file != null
        ? String.valueOf(file.getFileName())
        : format == BookFormat.EVEN_START ? "even start" : "built-in book";
  }
}

package kisen.book;

import java.nio.file.Path;
import kisen.shogi.Handicap;
import org.jspecify.annotations.Nullable;

/**
 * Which book a run plays from, and in what order.
 *
 * @param file the book, or null for the built-in one
 * @param format what the file holds, or null to go by its name
 * @param plies each opening's moves are cut to so many
 * @param start the place of the first opening played, from 1, within the shuffled order if any
 * @param handicap the start of every game, in place of a book
 */
public record OpeningsConfig(
    @Nullable Path file,
    @Nullable BookFormat format,
    int plies,
    boolean shuffled,
    long start,
    @Nullable Handicap handicap) {

  public static final int ALL_PLIES = Integer.MAX_VALUE;

  /** A book is one opening a line, or game records. */
  public enum BookFormat {
    LINES,
    PGN,
    KIF,
    KI2,
    CSA,
    JKF
  }

  public OpeningsConfig(
      @Nullable Path file, @Nullable BookFormat format, int plies, boolean shuffled, long start) {
    this(file, format, plies, shuffled, start, null);
  }

  public static OpeningsConfig of(Handicap handicap) {
    return new OpeningsConfig(null, null, ALL_PLIES, false, 1, handicap);
  }

  /** Returns the settings for a whole book, from its first line to its last. */
  public static OpeningsConfig inOrder(Path file) {
    return new OpeningsConfig(file, null, ALL_PLIES, false, 1);
  }

  /** Returns the name that reports show. */
  public String name() {
    if (handicap != null) {
      return handicap == Handicap.EVEN ? "even start" : handicap.englishName() + " handicap";
    }
    return file == null ? "built-in book" : String.valueOf(file.getFileName());
  }
}

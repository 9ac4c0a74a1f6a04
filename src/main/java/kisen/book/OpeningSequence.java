package kisen.book;

import java.util.SplittableRandom;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The opening of each round, as a pure function of the book, its settings and the seed. */
public final class OpeningSequence {
  private final Book book;
  private final long start;
  private final @Nullable SeededPermutation shuffle;
  private final int randomPlies;
  private final @Nullable LongFunction<Book> laterBooks;

  /** Runs with neighbouring seeds must not share their rounds' random plies. */
  private final long seedOfPlies;

  public OpeningSequence(Book book, OpeningsConfig config, long seed) {
    this(book, config, seed, 0, null);
  }

  /**
   * Makes one that need not run out.
   *
   * @param randomPlies so many follow each opening, and differ from round to round
   * @param laterBooks gives any thread the book of each pass from 1 on, as large as that of pass 0
   */
  public OpeningSequence(
      Book book,
      OpeningsConfig config,
      long seed,
      int randomPlies,
      @Nullable LongFunction<Book> laterBooks) {
    this.book = book;
    this.randomPlies = randomPlies;
    this.laterBooks = laterBooks;
    start = config.start();
    shuffle = config.shuffled() ? new SeededPermutation(book.size(), seed) : null;
    seedOfPlies = new SplittableRandom(seed).nextLong();
  }

  /** Returns the opening of a round, counted from 1. Each pass over the book has the same order. */
  public Opening forRound(long round) {
    int size = book.size();
    int place = (int) (((start - 1) % size + (round - 1) % size) % size);
    long pass = (round - 1) / size;
    Book ofPass = laterBooks == null || pass == 0 ? book : laterBooks.apply(pass);
    Opening opening = ofPass.opening(shuffle == null ? place : shuffle.at(place));
    return randomPlies == 0
        ? opening
        : new RandomPlies(null, randomPlies, seedOfPlies + round).extend(opening);
  }

  /** Tells whether this is the first round that goes past the end of the openings. */
  public boolean wrapsAt(long round) {
    return randomPlies == 0 && laterBooks == null && round == Math.max(1, book.size() - start + 2);
  }
}

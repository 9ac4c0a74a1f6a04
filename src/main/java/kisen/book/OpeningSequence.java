package kisen.book;

import org.jspecify.annotations.Nullable;

/** The opening of each round, as a pure function of the book, its settings and the seed. */
public final class OpeningSequence {
  private final Book book;
  private final long start;
  private final @Nullable SeededPermutation shuffle;

  public OpeningSequence(Book book, OpeningsConfig config, long seed) {
    this.book = book;
    start = config.start();
    shuffle = config.shuffled() ? new SeededPermutation(book.size(), seed) : null;
  }

  /** Returns the opening of a round, counted from 1. Each pass over the book has the same order. */
  public Opening forRound(long round) {
    int size = book.size();
    int place = (int) (((start - 1) % size + (round - 1) % size) % size);
    return book.opening(shuffle == null ? place : shuffle.at(place));
  }

  /** Tells whether this is the first round that goes past the end of the book. */
  public boolean wrapsAt(long round) {
    return round == Math.max(1, book.size() - start + 2);
  }
}

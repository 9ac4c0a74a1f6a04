package kisen.book;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.Consumer;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Position;
import org.jspecify.annotations.Nullable;

/** A run of whole lines of a book, and where its openings lie. */
final class BookChunk {
  /** Noting the place of only one opening in so many keeps a huge book's index small. */
  private static final int STRIDE = 8;

  private final BookCopy.Part text;
  private int[] offsets = new int[64];
  private int openings;
  private int lines;
  private @Nullable String fault;

  private BookChunk(BookCopy.Part text) {
    this.text = text;
  }

  /**
   * Finds and checks the openings among the first bytes of a text, and stops at a bad one.
   *
   * @param kept the lasting copy of those bytes
   */
  static BookChunk checked(
      byte[] bytes, int length, BookCopy.Part kept, int plies, Consumer<Position> check) {
    var chunk = new BookChunk(kept);
    var cursor = new BookLineCursor(bytes, length);
    try {
      while (cursor.advance()) {
        var parsed = new LineParser(cursor.line(), plies);
        Position start = parsed.moves().isEmpty() ? parsed.start() : parsed.start().copy();
        Opening.requirePlayable(parsed.start(), parsed.moves());
        check.accept(start);
        chunk.add(cursor.start());
      }
    } catch (InvalidPositionException e) {
      chunk.fault = explain(cursor.line(), e);
    }
    return chunk.finish(length, cursor.number());
  }

  /** Like {@link #checked}, for text that kisen wrote: a good opening and an LF on every line. */
  static BookChunk trusted(byte[] bytes, int length, BookCopy.Part kept) {
    var chunk = new BookChunk(kept);
    for (int start = 0;
        start < length;
        start = BookLineCursor.skipAscii(bytes, start, length) + 1) {
      chunk.add(start);
    }
    return chunk.finish(length, chunk.openings);
  }

  private void add(int offset) {
    if (openings % STRIDE == 0) {
      if (openings / STRIDE == offsets.length) {
        offsets = Arrays.copyOf(offsets, 2 * offsets.length);
      }
      offsets[openings / STRIDE] = offset;
    }
    openings++;
  }

  private BookChunk finish(int length, int lineCount) {
    int last = (openings + STRIDE - 1) / STRIDE;
    offsets = Arrays.copyOf(offsets, last + 1);
    offsets[last] = length;
    lines = lineCount;
    return this;
  }

  private static String explain(byte[] line, InvalidPositionException e) {
    return new String(line, UTF_8).indexOf('\0') >= 0
        ? "this is not text. Unpack the file if it is an archive, or save it as UTF-8."
        : e.getMessage() + ". Correct or remove the line.";
  }

  int openings() {
    return openings;
  }

  /** Returns the number of lines of every kind, up to and including a bad one. */
  int lines() {
    return lines;
  }

  /** Returns what is wrong with the last line and what to do, or null if all are good. */
  @Nullable String fault() {
    return fault;
  }

  /** Returns the line of an opening, counted from 0. */
  byte[] line(int opening) {
    byte[] bytes = text.read(offsets[opening / STRIDE], offsets[opening / STRIDE + 1]);
    var cursor = new BookLineCursor(bytes, bytes.length);
    for (int i = opening % STRIDE; i >= 0; i--) {
      cursor.advance();
    }
    return cursor.line();
  }
}

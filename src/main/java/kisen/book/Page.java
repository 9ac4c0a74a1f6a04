package kisen.book;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import kisen.shogi.InvalidPositionException;
import org.jspecify.annotations.Nullable;

/** A run of whole lines of a book, and where its openings lie. */
final class Page {
  /** Noting the place of only one opening in so many keeps a huge book's index small. */
  private static final int STRIDE = 8;

  private final Snapshot.Piece text;
  private int[] marks = new int[64];
  private int openings;
  private final int lines;
  private @Nullable String fault;

  /**
   * Finds the openings among the first bytes of a text, and stops at a bad one.
   *
   * @param kept the lasting copy of those bytes
   * @param checked whether to check each opening, with its moves cut to so many plies
   */
  Page(byte[] bytes, int length, Snapshot.Piece kept, boolean checked, int plies) {
    text = kept;
    var cursor = new Lines(bytes, length);
    try {
      for (; cursor.advance(); openings++) {
        if (openings % STRIDE == 0) {
          mark(openings / STRIDE, cursor.start());
        }
        if (checked) {
          var parsed = new LineParser(cursor.line(), plies);
          Opening.requirePlayable(parsed.start(), parsed.moves());
        }
      }
    } catch (InvalidPositionException e) {
      fault = explain(cursor.line(), e);
    }
    int last = (openings + STRIDE - 1) / STRIDE;
    marks = Arrays.copyOf(marks, last + 1);
    marks[last] = length;
    lines = cursor.number();
  }

  private void mark(int index, int offset) {
    if (index == marks.length) {
      marks = Arrays.copyOf(marks, 2 * index);
    }
    marks[index] = offset;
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
    byte[] bytes = text.read(marks[opening / STRIDE], marks[opening / STRIDE + 1]);
    var cursor = new Lines(bytes, bytes.length);
    for (int i = opening % STRIDE; i >= 0; i--) {
      cursor.advance();
    }
    return cursor.line();
  }
}

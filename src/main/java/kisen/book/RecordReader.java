package kisen.book;

import java.io.IOException;

/** Reads one file of game records, and hands on the start of each game's main line. */
interface RecordReader {
  /**
   * Reads a little more, or ends the last game and returns false.
   *
   * @throws kisen.shogi.InvalidPositionException for any fault in a record
   */
  boolean advance() throws IOException;

  /** Returns the line that was read last, from 1, which is where a fault lies. */
  long lineNumber();
}

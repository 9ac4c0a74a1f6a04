package kisen.book;

import java.io.IOException;
import java.util.function.Consumer;
import kisen.shogi.Position;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;

/** Reads a format that goes line by line. Moves past the cut are not looked at. */
abstract class RecordParser implements RecordReader {
  private final RecordLineCursor lines;
  private final int plies;
  private final Consumer<Opening> openings;

  /** The current game, or null until its first position is known. */
  private @Nullable MainLine game;

  RecordParser(RecordText text, int plies, Consumer<Opening> openings) {
    lines = new RecordLineCursor(text);
    this.plies = plies;
    this.openings = openings;
  }

  /** Returns how many bytes of a line are worth decoding and reading, which may be none. */
  int neededBytes(RecordLineCursor line) {
    return line.length();
  }

  /** Takes a line that is not blank, without the white space around it. */
  abstract void read(String line);

  /** Tells whether any part of a game was read since the last one ended. */
  abstract boolean inGame();

  /** Returns the position that the current game's header describes. */
  abstract Position start();

  /** Forgets the game that has just ended. */
  abstract void reset();

  @Override
  public final boolean advance() throws IOException {
    if (!lines.advance()) {
      endFile();
      return false;
    }
    int needed = lines.length() == 0 ? 0 : neededBytes(lines);
    String line = needed == 0 ? "" : lines.text(needed);
    if (!line.isEmpty()) {
      read(line);
    }
    return true;
  }

  @Override
  public final long lineNumber() {
    return lines.number();
  }

  final boolean isPastTheCut() {
    return (game == null ? 0 : game.plies()) >= plies;
  }

  final MainLine game() {
    if (game == null) {
      game = new MainLine(start());
    }
    return game;
  }

  /** Ends the current game, if there is one. */
  final void endGame() {
    if (inGame()) {
      openings.accept(game().opening());
    }
    game = null;
    reset();
  }

  /** Ends the last game. */
  void endFile() {
    endGame();
  }

  static String quoted(String text) {
    return '"' + Printable.excerpt(text) + '"';
  }
}

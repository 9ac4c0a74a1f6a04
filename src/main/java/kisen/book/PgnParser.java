package kisen.book;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Position;
import org.jspecify.annotations.Nullable;

/** Reads the openings of PGN whose moves have USI or Western names. */
final class PgnParser extends RecordParser implements PgnScanner.PgnListener {
  private static final Pattern FEN = Pattern.compile("\\[\\s*+S?FEN\\s*+\"([^\"]*+)\"\\s*+]");

  private final PgnScanner scanner = new PgnScanner(this);
  private @Nullable Position start;

  /** The start of the game's first tag, such as {@code [Event "}, or null if it has none yet. */
  private @Nullable String firstTag;

  private boolean hasMoves;

  PgnParser(RecordText text, int plies, Consumer<Opening> openings) {
    super(text, plies, openings);
  }

  @Override
  void read(String line) {
    scanner.read(line);
  }

  @Override
  public void tags(String line) {
    String tag = line.substring(0, line.indexOf('"') + 1);
    // A list of positions may have neither moves nor results between its games.
    if (hasMoves || (start != null && tag.equals(firstTag))) {
      endGame();
    }
    firstTag = firstTag == null ? tag : firstTag;
    start = fenIn(line, start);
  }

  /** Returns the position of a line's FEN tag, or else the one known so far. */
  static @Nullable Position fenIn(String line, @Nullable Position known) {
    if (line.contains("FEN")) {
      Matcher fen = FEN.matcher(line);
      if (fen.find()) {
        return Opening.parse(fen.group(1)).position();
      } else if (line.startsWith("[FEN")) {
        throw new InvalidPositionException("expected [FEN \"<an SFEN>\"]");
      }
    }
    return known;
  }

  @Override
  public void move(String name) {
    hasMoves = true;
    if (!isPastTheCut()) {
      game().play(PgnScanner.parseMove(game().position(), name), () -> name);
    }
  }

  @Override
  public void result(String result) {
    endGame();
  }

  @Override
  boolean inGame() {
    return firstTag != null || hasMoves;
  }

  @Override
  Position start() {
    return start != null ? start : NamedStarts.even();
  }

  @Override
  void reset() {
    scanner.requireClosed();
    start = null;
    firstTag = null;
    hasMoves = false;
  }
}

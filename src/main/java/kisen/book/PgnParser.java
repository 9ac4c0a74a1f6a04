package kisen.book;

import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.notation.WesternNames;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Square;
import org.jspecify.annotations.Nullable;

/** Reads PGN whose moves have USI or Western names. */
final class PgnParser extends RecordParser {
  private static final Set<String> RESULTS = Set.of("1-0", "0-1", "1/2-1/2", "*");
  private static final Pattern FEN = Pattern.compile("\\[\\s*+S?FEN\\s*+\"([^\"]*+)\"\\s*+]");

  private @Nullable Position start;

  /** The start of the game's first tag, such as {@code [Event "}, or null if it has none yet. */
  private @Nullable String firstTag;

  private boolean hasMoves;
  private boolean inComment;
  private int variationDepth;

  PgnParser(int plies, Consumer<Opening> openings) {
    super(plies, openings);
  }

  @Override
  void read(String line) {
    if (inComment || (line.charAt(0) != '[' && line.charAt(0) != '%')) {
      readMoveText(line);
    } else if (line.charAt(0) == '[') {
      readTags(line);
    }
  }

  private void readTags(String line) {
    String tag = line.substring(0, line.indexOf('"') + 1);
    // A list of positions may have neither moves nor results between its games.
    if (hasMoves || (start != null && tag.equals(firstTag))) {
      endGame();
    }
    firstTag = firstTag == null ? tag : firstTag;
    if (line.contains("FEN")) {
      Matcher fen = FEN.matcher(line);
      if (fen.find()) {
        start = Opening.parse(fen.group(1)).position();
      } else if (line.startsWith("[FEN")) {
        throw new InvalidPositionException("expected [FEN \"<an SFEN>\"]");
      }
    }
    String rest = line.substring(line.lastIndexOf(']') + 1);
    if (line.indexOf(']') >= 0 && !rest.isEmpty()) {
      readMoveText(rest);
    }
  }

  private void readMoveText(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (inComment) {
        i = line.indexOf('}', i);
        if (i < 0) {
          return;
        }
        inComment = false;
        continue;
      }
      switch (line.charAt(i)) {
        case ';' -> i = line.length();
        case '{' -> inComment = true;
        case '(' -> variationDepth++;
        case ')' -> variationDepth = Math.max(0, variationDepth - 1);
        default -> i = readWord(line, i) - 1;
      }
    }
  }

  /** Reads a word, or steps over one character of none, and returns the offset after it. */
  private int readWord(String line, int from) {
    int end = from;
    while (end < line.length() && !endsWord(line.charAt(end))) {
      end++;
    }
    String word = line.substring(from, end);
    if (variationDepth == 0 && RESULTS.contains(word)) {
      endGame();
    } else if (variationDepth == 0 && !isNumberOrGlyph(word)) {
      hasMoves = true;
      play(word);
    }
    return Math.max(end, from + 1);
  }

  private static boolean endsWord(char c) {
    return c <= ' ' || ";{().!?".indexOf(c) >= 0 || Character.isSpaceChar(c);
  }

  private static boolean isNumberOrGlyph(String word) {
    for (int i = word.startsWith("$") ? 1 : 0; i < word.length(); i++) {
      if (!Character.isDigit(word.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  @Override
  int parse(Position before, String name) {
    int usi = Move.parse(name);
    if (usi != Move.NONE) {
      return usi;
    }
    for (int move : before.legalMoves()) {
      String destination = "" + Square.file(Move.to(move)) + Square.rank(Move.to(move));
      if (name.contains(destination) && WesternNames.of(before, move).equals(name)) {
        return move;
      }
    }
    return Move.NONE;
  }

  @Override
  boolean inGame() {
    return firstTag != null || hasMoves;
  }

  @Override
  Position start() {
    return start != null ? start : Position.start();
  }

  @Override
  void reset() {
    if (variationDepth > 0) {
      throw new InvalidPositionException("a variation has no closing bracket");
    }
    start = null;
    firstTag = null;
    hasMoves = false;
  }

  @Override
  void endFile() {
    if (inComment) {
      throw new InvalidPositionException("a comment has no closing brace");
    }
    endGame();
  }
}

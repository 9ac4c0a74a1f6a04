package kisen.book;

import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.notation.WesternNames;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Position;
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

  PgnParser(RecordText text, int plies, Consumer<Opening> openings) {
    super(text, plies, openings);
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
    if (end == from || variationDepth > 0) {
      return Math.max(end, from + 1);
    }
    String word = line.substring(from, end);
    if (word.charAt(0) <= '1' && RESULTS.contains(word)) {
      endGame();
    } else if (!isNumberOrGlyph(word)) {
      hasMoves = true;
      if (!isPastTheCut()) {
        play(word);
      }
    }
    return end;
  }

  private static boolean endsWord(char c) {
    return switch (c) {
      case ';', '{', '(', ')', '.', '!', '?' -> true;
      default -> c <= ' ' || (c > '~' && Character.isSpaceChar(c));
    };
  }

  private static boolean isNumberOrGlyph(String word) {
    for (int i = word.startsWith("$") ? 1 : 0; i < word.length(); i++) {
      if (!Character.isDigit(word.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  private void play(String name) {
    int usi = Move.parse(name);
    game().play(usi != Move.NONE ? usi : WesternNames.parse(game().position(), name), () -> name);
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

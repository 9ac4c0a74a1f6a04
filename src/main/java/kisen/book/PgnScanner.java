package kisen.book;

import java.util.Set;
import kisen.notation.WesternNames;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Position;

/** Splits the lines of PGN into tags, and the moves, comments and results of main lines. */
final class PgnScanner {
  private static final Set<String> RESULTS = Set.of("1-0", "0-1", "1/2-1/2", "*");

  private final PgnListener listener;
  private boolean inComment;
  private int variationDepth;

  interface PgnListener {
    /** Takes a line that starts with a tag, and may hold more. */
    void tags(String line);

    void move(String name);

    /** Takes as much of a comment as one line holds. */
    default void comment(String line, int from, int to) {}

    void result(String result);
  }

  PgnScanner(PgnListener listener) {
    this.listener = listener;
  }

  /** Returns the move with that USI or Western name, or {@link Move#NONE}. */
  static int parseMove(Position position, String name) {
    int usi = Move.parse(name);
    return usi != Move.NONE ? usi : WesternNames.parse(position, name);
  }

  /** Takes a line that is not blank, without the white space around it. */
  void read(String line) {
    if (inComment || (line.charAt(0) != '[' && line.charAt(0) != '%')) {
      readMoveText(line);
    } else if (line.charAt(0) == '[') {
      listener.tags(line);
      int end = line.lastIndexOf(']');
      if (end >= 0) {
        readMoveText(line.substring(end + 1));
      }
    }
  }

  private void readMoveText(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (inComment) {
        int brace = line.indexOf('}', i);
        inComment = brace < 0;
        int end = inComment ? line.length() : brace;
        if (variationDepth == 0) {
          listener.comment(line, i, end);
        }
        i = end;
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
      listener.result(word);
    } else if (!isNumberOrGlyph(word)) {
      listener.move(word);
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

  /** Throws if a game cannot end here. */
  void requireClosed() {
    if (inComment) {
      throw new InvalidPositionException("a comment has no closing brace");
    }
    if (variationDepth > 0) {
      throw new InvalidPositionException("a variation has no closing bracket");
    }
  }
}

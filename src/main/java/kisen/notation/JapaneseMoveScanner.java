package kisen.notation;

import kisen.shogi.PieceType;
import kisen.shogi.Side;
import kisen.shogi.Square;
import org.jspecify.annotations.Nullable;

/**
 * Walks over a line of KIF or KI2 moves. Characters may be wide or narrow. It uses no regular
 * expression, since one would take most of the time that a book of records needs.
 */
public final class JapaneseMoveScanner {
  private static final int MAX_NUMBER_DIGITS = 6;

  private final String line;
  private final char[] chars;
  private int at;
  private int moveStart;
  private int moveNumber;

  public JapaneseMoveScanner(String line) {
    this.line = line;
    chars = line.toCharArray();
  }

  /** Moves past the number that opens a line of KIF, and tells whether there is one. */
  public boolean skipNumber() {
    int end = 0;
    while (end <= MAX_NUMBER_DIGITS && isDigit(charAt(end))) {
      end++;
    }
    // With no space between them, the last digit is the destination's file.
    at = end > 0 && number(charAt(end)) > 0 && !isDigit(charAt(end)) ? end - 1 : end;
    boolean numbered = at > 0 && end < line.length();
    at = numbered ? at : 0;
    for (int i = 0; i < at; i++) {
      moveNumber = 10 * moveNumber + charAt(i) - '0';
    }
    return numbered;
  }

  /** Returns the number that {@link #skipNumber} found. */
  public int moveNumber() {
    return moveNumber;
  }

  /** Reads a move. Gives null if something else comes next, which is then {@link #rest}. */
  public @Nullable JapaneseMove next() {
    skipSpaces();
    moveStart = at;
    Side side = mark();
    skipSpaces();
    int to = square();
    boolean same = accept('同') || accept('仝');
    skipSpaces();
    PieceType type = same || to != Square.NONE ? piece() : null;
    if (type == null) {
      return null;
    }
    int pieceEnd = at;
    skipSpaces();
    int wordsStart = at;
    String words = words();
    boolean promotes = promotion();
    at = at == wordsStart ? pieceEnd : at;
    int from = origin();
    // A word on promotion may follow the origin too.
    promotes |= from != Square.NONE && promotion();
    return new JapaneseMove(side, to, type, from, words, promotes);
  }

  /**
   * Returns what follows the move just read, with any space between. That is nothing if it is what
   * usually follows: a time on a numbered line, and else the next move's mark.
   */
  public String textAfterMove(boolean numbered) {
    int next = afterSpaces(at);
    char c = charAt(next);
    return c == 0 || (numbered ? c == '(' : c == '▲' || c == '△') ? "" : line.substring(at);
  }

  /** Returns the text of the move just read. */
  public String moveText() {
    return line.substring(moveStart, at).strip();
  }

  /** Returns the line from where the last call of {@link #next} began. */
  public String rest() {
    return line.substring(moveStart);
  }

  private @Nullable Side mark() {
    Side side =
        switch (charAt(at)) {
          case '▲', '☗', '▼' -> Side.SENTE;
          case '△', '☖', '▽' -> Side.GOTE;
          default -> null;
        };
    at += side == null ? 0 : 1;
    return side;
  }

  private int square() {
    int file = number(charAt(at));
    int rank = number(charAt(at + 1));
    if (file == 0 || rank == 0) {
      return Square.NONE;
    }
    at += 2;
    return Square.of(file, rank);
  }

  private @Nullable PieceType piece() {
    boolean promoted = accept('成');
    PieceType type = Kanji.parsePiece(charAt(at++));
    return type == null || !promoted ? type : type.canPromote() ? type.promoted() : null;
  }

  /** Older records have 行 or 入 for the forward move of a dragon or a horse. */
  private String words() {
    int start = at;
    while (isWord(charAt(at))) {
      at++;
    }
    return at == start ? "" : line.substring(start, at).replace('行', '上').replace('入', '上');
  }

  private static boolean isWord(char c) {
    return c > '~' && "打左右直上寄引行入".indexOf(c) >= 0;
  }

  /** Moves past any 成, 不成 or 生, and tells whether the piece promotes. */
  private boolean promotion() {
    char c = charAt(at);
    if (c == '成') {
      at += charAt(at + 1) == 'り' || charAt(at + 1) == 'る' ? 2 : 1;
    } else if (c == '生' || (c == '不' && charAt(at + 1) == '成')) {
      at += c == '生' ? 1 : 2;
    }
    return c == '成';
  }

  private int origin() {
    int end = at;
    int open = afterSpaces(at);
    if (charAt(open) != '(' || charAt(open + 3) != ')') {
      return Square.NONE;
    }
    at = open + 1;
    int from = square();
    at = from == Square.NONE ? end : at + 1;
    return from;
  }

  private void skipSpaces() {
    at = afterSpaces(at);
  }

  private int afterSpaces(int from) {
    int end = from;
    for (char c = charAt(end); c == ' ' || c == '\t' || c == '　' || c == '\u00a0'; ) {
      c = charAt(++end);
    }
    return end;
  }

  /** Moves past a character that has only one width, if it is next. */
  private boolean accept(char c) {
    boolean found = at < chars.length && chars[at] == c;
    at += found ? 1 : 0;
    return found;
  }

  /** Returns a character in its narrow form, or NUL past the end. */
  private char charAt(int index) {
    char c = index < chars.length ? chars[index] : 0;
    return c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** Reads a digit or a numeral from 1 to 9. Gives 0 for anything else. */
  private static int number(char c) {
    return isDigit(c) ? c - '0' : Kanji.parseDigit(c);
  }
}

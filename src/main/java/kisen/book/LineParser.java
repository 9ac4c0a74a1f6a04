package kisen.book;

import java.util.ArrayList;
import java.util.List;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import kisen.text.Printable;

/** Reads one line of a book, in any of the forms that docs/books.md lists. */
final class LineParser {
  private static final List<String> LAST_WORDS =
      List.of("resign", "win", "draw", "rep_draw", "timeout", "break");

  private final String line;
  private int next;

  /** The word being looked at. It is empty at the end of the line, and where a remark starts. */
  private String word = "";

  private final Position start;
  private final List<Integer> moves;

  /**
   * Reads the line, keeping at most so many moves. Whether they are legal is not yet checked.
   *
   * @throws InvalidPositionException if the line is malformed or its position impossible
   */
  LineParser(String line, int plies) {
    this.line = line;
    take();
    accept("position");
    start = readStart();
    moves = accept("moves") ? readMoves(plies) : noMoves();
  }

  Position start() {
    return start;
  }

  List<Integer> moves() {
    return moves;
  }

  private Position readStart() {
    if (accept("startpos") || word.equals("moves")) {
      return Position.start();
    }
    if (!accept("sfen")) {
      accept("fen");
    }
    String board = take();
    if (board.indexOf('/') < 0) {
      throw new InvalidPositionException(
          "expected an SFEN, a Fairy FEN or startpos, but found " + quoted(board));
    }
    return board.endsWith("]") ? readFairy(board) : readSfen(board);
  }

  private Position readSfen(String board) {
    Side toMove = readSide("b");
    String hands = take();
    if (hands.isEmpty()) {
      throw new InvalidPositionException("the hands are missing (write - for none)");
    }
    return Sfen.parse(board, toMove, hands, isNumber() ? Sfen.moveNumber(take()) : 1);
  }

  /** Fairy-Stockfish calls sente white, and counts pairs of moves in its last number. */
  private Position readFairy(String boardAndHands) {
    int bracket = boardAndHands.lastIndexOf('[');
    if (bracket < 0) {
      throw new InvalidPositionException("the hands have a ] but no [");
    }
    Side toMove = readSide("w");
    int pairs = 1;
    while (word.equals("-") || isNumber()) {
      String field = take();
      pairs = field.equals("-") ? pairs : Sfen.moveNumber(field);
    }
    int opcode = word.isEmpty() ? -1 : line.indexOf("fmvn ", next - word.length());
    if (opcode >= 0) {
      next = opcode + "fmvn ".length();
      take();
      pairs = Sfen.moveNumber(word);
      word = "";
    }
    return Sfen.parse(
        boardAndHands.substring(0, bracket),
        toMove,
        boardAndHands.substring(bracket + 1, boardAndHands.length() - 1),
        Sfen.moveNumber(toMove == Side.SENTE ? 2 * pairs - 1 : 2 * pairs));
  }

  private Side readSide(String sente) {
    String side = take();
    if (!side.equals("b") && !side.equals("w")) {
      throw new InvalidPositionException("the side to move must be b or w");
    }
    return side.equals(sente) ? Side.SENTE : Side.GOTE;
  }

  private List<Integer> readMoves(int plies) {
    var read = new ArrayList<Integer>();
    for (; !word.isEmpty() && read.size() < plies; take()) {
      int move = Move.parse(word);
      if (move != Move.NONE) {
        read.add(move);
      } else if (LAST_WORDS.contains(word)) {
        String last = take();
        if (!word.isEmpty()) {
          throw new InvalidPositionException(quoted(word) + " follows " + last);
        }
      } else {
        throw new InvalidPositionException(quoted(word) + " is not a USI move");
      }
    }
    return read;
  }

  /** Only EPD opcodes may follow a position. Anything else may be moves that would be lost. */
  private List<Integer> noMoves() {
    if (!word.isEmpty() && !isOpcode()) {
      throw new InvalidPositionException(
          quoted(word)
              + " follows the position, where only the word moves or a remark after ; may");
    }
    return List.of();
  }

  private boolean isOpcode() {
    return Character.isLowerCase(word.charAt(0))
        && word.indexOf('/') < 0
        && !word.startsWith("move")
        && line.indexOf(';', next) >= 0;
  }

  private boolean isNumber() {
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) < '0' || word.charAt(i) > '9') {
        return false;
      }
    }
    return !word.isEmpty();
  }

  private boolean accept(String keyword) {
    boolean found = word.equals(keyword);
    if (found) {
      take();
    }
    return found;
  }

  /** Returns the current word and moves to the next. */
  private String take() {
    int from = next;
    while (from < line.length() && isSpace(line.charAt(from))) {
      from++;
    }
    int to = from;
    while (to < line.length() && !endsWord(line.charAt(to))) {
      to++;
    }
    String taken = word;
    word = line.startsWith("//", from) ? "" : line.substring(from, to);
    next = from + word.length();
    return taken;
  }

  private static boolean isSpace(char c) {
    return c == ' ' || c == '\t';
  }

  private static boolean endsWord(char c) {
    return isSpace(c) || c == ';' || c == '#';
  }

  private static String quoted(String text) {
    return text.isEmpty() ? "nothing" : '"' + Printable.excerpt(text) + '"';
  }
}

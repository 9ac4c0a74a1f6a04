package kisen.book;

import java.util.ArrayList;
import java.util.List;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.PositionBuilder;
import kisen.shogi.Sfen;
import kisen.shogi.Side;

/** Reads one line of a book, in any of the forms that docs/books.md lists. */
final class LineParser {
  private static final List<String> LAST_WORDS =
      List.of("resign", "win", "draw", "rep_draw", "timeout", "break");

  /** Never changed, so that any thread may copy it. */
  private static final Position START = Position.start();

  private final byte[] line;
  private final WordCursor words;
  private final Position start;
  private final List<Integer> moves;

  /**
   * Reads a line of UTF-8, keeping at most so many moves. Whether they are legal is not checked.
   *
   * @throws InvalidPositionException if the line is malformed or its position impossible
   */
  LineParser(byte[] line, int plies) {
    this.line = line;
    words = new WordCursor(line);
    words.accept("position");
    start = readStart();
    moves = words.accept("moves") ? readMoves(plies) : noMoves();
  }

  Position start() {
    return start;
  }

  List<Integer> moves() {
    return moves;
  }

  private Position readStart() {
    if (words.accept("startpos") || words.is("moves")) {
      return START.copy();
    }
    if (!words.accept("sfen")) {
      words.accept("fen");
    }
    if (words.lastIndexOf('/') < 0) {
      throw new InvalidPositionException(
          "expected an SFEN, a Fairy FEN or startpos, but found " + words.quoted());
    }
    return line[words.end() - 1] == ']' ? readFairy() : readSfen();
  }

  private Position readSfen() {
    var builder = new PositionBuilder();
    Sfen.readBoard(line, words.start(), words.end(), builder);
    words.advance();
    Side toMove = readSide("b", "w");
    if (words.isDone()) {
      throw new InvalidPositionException("the hands are missing (write - for none)");
    }
    Sfen.readHands(line, words.start(), words.end(), builder);
    words.advance();
    return builder.build(toMove, words.isNumber() ? readNumber() : 1);
  }

  /** Fairy-Stockfish calls sente white, and counts pairs of moves in its last number. */
  private Position readFairy() {
    int bracket = words.lastIndexOf('[');
    if (bracket < 0) {
      throw new InvalidPositionException("the hands have a ] but no [");
    }
    var builder = new PositionBuilder();
    Sfen.readBoard(line, words.start(), bracket, builder);
    Sfen.readHands(line, bracket + 1, words.end() - 1, builder);
    words.advance();
    Side toMove = readSide("w", "b");
    int pairs = 1;
    while (words.isNumber() || words.accept("-")) {
      pairs = words.isNumber() ? readNumber() : pairs;
    }
    if (words.is("hmvc")) {
      words.skipOpcode();
    }
    if (words.accept("fmvn")) {
      pairs = readNumber();
    }
    return builder.build(toMove, Sfen.moveNumber(toMove == Side.SENTE ? 2 * pairs - 1 : 2 * pairs));
  }

  private Side readSide(String sente, String gote) {
    if (words.accept(sente)) {
      return Side.SENTE;
    }
    if (words.accept(gote)) {
      return Side.GOTE;
    }
    throw new InvalidPositionException("the side to move must be b or w");
  }

  private int readNumber() {
    int number = Sfen.moveNumber(line, words.start(), words.end());
    words.advance();
    return number;
  }

  private List<Integer> readMoves(int plies) {
    var read = new ArrayList<Integer>();
    for (; !words.isDone() && read.size() < plies; words.advance()) {
      int move = Move.parse(line, words.start(), words.end());
      if (move == Move.NONE) {
        readLastWord();
      } else {
        read.add(move);
      }
    }
    return read;
  }

  private void readLastWord() {
    for (String last : LAST_WORDS) {
      if (words.accept(last)) {
        if (!words.isDone()) {
          throw new InvalidPositionException(words.quoted() + " follows " + last);
        }
        return;
      }
    }
    throw new InvalidPositionException(words.quoted() + " is not a USI move");
  }

  /** Only EPD opcodes may follow a position. Anything else may be moves that would be lost. */
  private List<Integer> noMoves() {
    if (!words.isDone() && !(mayBeOpcode() && words.skipOpcode())) {
      throw new InvalidPositionException(
          words.quoted() + " follows the position, where only the word moves or a remark may");
    }
    return List.of();
  }

  private boolean mayBeOpcode() {
    return line[words.start()] >= 'a' && words.lastIndexOf('/') < 0 && !words.startsWith("move");
  }
}

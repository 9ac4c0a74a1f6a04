package kisen.book;

import java.text.Normalizer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.notation.Kanji;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Square;

/** Reads KIF records. Files that were joined end to end give a game each. */
final class KifParser extends RecordParser {
  /** Wide digits are narrow by now, so a file's digit may follow the move's number directly. */
  private static final Pattern NUMBERED =
      Pattern.compile("\\d{1,6}?(?:\\s++|(?=\\d?[^\\d\\s]))[▲△☗☖]?(.+)");

  private static final Pattern MOVE =
      Pattern.compile(
          "(?:([1-9])([一二三四五六七八九])|同\\s*+)(成?.)[右左直上寄引]*+(成|不成|打)?\\s*+(?:\\(([1-9])([1-9])\\))?");
  private static final Pattern ENDING =
      Pattern.compile("投了|中断|千日手|持将棋|切れ負け|時間切れ|反則|入玉|不戦|詰み|不詰|トライ|封じ手");
  private static final Pattern HEADER = Pattern.compile("[^(:]++:");
  private static final String FILE_NUMBERS = "987654321";

  private KifHeader head = new KifHeader();
  private boolean started;
  private boolean hasMoves;

  /** Whether the main line is over, so that what follows are variations. */
  private boolean over;

  private int previousTo = Square.NONE;

  KifParser(int plies, Consumer<Opening> openings) {
    super(plies, openings);
  }

  @Override
  void read(String raw) {
    if ("*#&".indexOf(raw.charAt(0)) >= 0) {
      return;
    }
    String line = Normalizer.normalize(raw, Normalizer.Form.NFKC).strip();
    Matcher numbered = NUMBERED.matcher(line);
    if (numbered.matches() && !line.replace(" ", "").equals(FILE_NUMBERS)) {
      readMove(numbered.group(1));
    } else if (line.startsWith("変化:") || line.startsWith("まで")) {
      over = true;
    } else if (line.startsWith("▲") || line.startsWith("△")) {
      throw new InvalidPositionException("this is KI2, which kisen does not read; save it as KIF");
    } else {
      readHead(line);
    }
  }

  private void readMove(String text) {
    over |= ENDING.matcher(text).lookingAt();
    // With plies=0, nothing else would show that a handicap's name was read in the wrong encoding.
    if (!hasMoves && !over && !MOVE.matcher(text).lookingAt()) {
      throw new InvalidPositionException(quoted(text) + " is no move");
    }
    started = true;
    hasMoves = true;
    if (!over) {
      play(text);
    }
  }

  private void readHead(String line) {
    boolean opensMoves = line.startsWith("手数--");
    if ((hasMoves || over) && (opensMoves || HEADER.matcher(line).lookingAt())) {
      endGame();
    } else if (hasMoves && !over && !isPastTheCut()) {
      throw new InvalidPositionException(quoted(line) + " is no numbered move");
    }
    started |= head.read(line) || opensMoves;
  }

  @Override
  int parse(Position before, String name) {
    Matcher move = MOVE.matcher(name);
    if (!move.lookingAt()) {
      return Move.NONE;
    }
    int to =
        move.group(1) == null
            ? previousTo
            : Square.of(Integer.parseInt(move.group(1)), Kanji.parseNumber(move.group(2)));
    PieceType type = Kanji.parsePiece(move.group(3));
    previousTo = to;
    if (to == Square.NONE || type == null) {
      return Move.NONE;
    }
    if (move.group(5) == null) {
      boolean drop = "打".equals(move.group(4)) && PieceType.IN_HAND.contains(type);
      return drop ? Move.drop(type, to) : Move.NONE;
    }
    int from = Square.of(Integer.parseInt(move.group(5)), Integer.parseInt(move.group(6)));
    return new Piece(before.sideToMove(), type).equals(before.pieceAt(from))
        ? Move.of(from, to, "成".equals(move.group(4)))
        : Move.NONE;
  }

  @Override
  boolean inGame() {
    return started;
  }

  @Override
  Position start() {
    return head.position();
  }

  @Override
  void reset() {
    head = new KifHeader();
    started = false;
    hasMoves = false;
    over = false;
    previousTo = Square.NONE;
  }
}

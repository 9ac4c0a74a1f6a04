package kisen.book;

import java.text.Normalizer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.notation.JapaneseMove;
import kisen.notation.JapaneseMoveScanner;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Position;
import org.jspecify.annotations.Nullable;

/**
 * Reads KIF and KI2 records, which differ only in their moves: one with its number on each line, or
 * several with the movers' marks. Files that were joined end to end give a game each.
 *
 * <p>Each site has its own words for an ending, such as 81Dojo's Time-up. So any words that are
 * nothing like a move may end a game, and are a fault only if a move follows them.
 */
final class KifParser extends RecordParser {
  /** What a header starts with. Any other line with a colon may as well be a note on a move. */
  private static final Pattern OPENS_GAME =
      Pattern.compile("手数--|\\||(?:[先後上下]手(?:の持ち?駒)?|手合割|手番|開始日時|対局日|棋戦|表題|場所|戦型|作品名) *:");

  private static final Pattern NOTE = Pattern.compile("[^(:]++:");
  private static final Pattern VARIATION = Pattern.compile("変化(?=:| *\\d)[: ]*+(?<first>1手)?");
  private static final String OPENS_MOVES = "手数--";
  private static final String FILE_NUMBERS = "987654321";

  private KifHeader header = new KifHeader();
  private boolean started;
  private boolean movesOpened;
  private boolean hasMoves;
  private boolean hasNumbers;
  private int lastNumber;

  /** Whether the main line is over, so that what follows are variations. */
  private boolean over;

  /** Whether the latest line of play, main or not, has an ending that no move can follow. */
  private boolean closed;

  /** Whether the next move with the number 1 is that of a variation. */
  private boolean variesFirstMove;

  /** Words after the last move that are no standard ending. */
  private @Nullable String otherEnding;

  KifParser(RecordText text, int plies, Consumer<Opening> openings) {
    super(text, plies, openings);
  }

  @Override
  int neededBytes(RecordLineCursor line) {
    if (isDigit(line.byteAt(0)) && hasMoves) {
      return wantsMoves() || mayBeFirstMove(line) ? line.lengthThroughBracket() : 0;
    }
    return line.byteAt(0) == '*' ? 0 : line.length();
  }

  /** In 17六歩 the number is 1 too. */
  private static boolean mayBeFirstMove(RecordLineCursor line) {
    return line.byteAt(0) == '0'
        || (line.byteAt(0) == '1' && (!isDigit(line.byteAt(1)) || line.byteAt(2) < 0));
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  private boolean wantsMoves() {
    return !over && !isPastTheCut();
  }

  @Override
  void read(String line) {
    char first = line.charAt(0);
    if (first == '*' || first == '#' || first == '&') {
      return;
    }
    var scanner = new JapaneseMoveScanner(line);
    boolean numbered = scanner.skipNumber();
    JapaneseMove move = scanner.next();
    if (move != null && numbered) {
      readNumberedMove(move, scanner);
    } else if (move != null) {
      readMoves(move, scanner, line);
    } else if (numbered && !isFileNumbers(line)) {
      variesFirstMove = false;
      readEnding(narrow(scanner.rest()));
    } else {
      readOtherLine(narrow(line));
    }
  }

  /** A number that goes back starts a variation with no 変化 line, or if it is 1 another game. */
  private void readNumberedMove(JapaneseMove move, JapaneseMoveScanner scanner) {
    int number = scanner.moveNumber();
    if (number == 1 && (hasMoves || over) && !variesFirstMove) {
      endGame();
    }
    over |= hasMoves && number <= lastNumber;
    started = true;
    hasMoves = true;
    hasNumbers = true;
    variesFirstMove = false;
    if (!wantsMoves()) {
      return;
    }
    requireNoEnding();
    if (number != lastNumber + 1 && (lastNumber > 0 || !header.hasDiagram())) {
      throw new InvalidPositionException(
          "this is move " + number + ", but move " + (lastNumber + 1) + " is missing");
    }
    play(move, scanner, true);
    lastNumber = number;
  }

  private void readMoves(JapaneseMove first, JapaneseMoveScanner scanner, String line) {
    if (closed && !hasNumbers) {
      endGame();
    }
    started = true;
    hasMoves = true;
    JapaneseMove move = first;
    while (move != null && wantsMoves()) {
      requireNoEnding();
      play(move, scanner, false);
      lastNumber++;
      move = scanner.next();
    }
    if (move != null) {
      // The rest is not parsed, but may end in まで or 投了.
      closed = line.indexOf('で') >= 0 || line.indexOf('了') >= 0;
    } else if (!scanner.rest().isEmpty()) {
      readEnding(narrow(scanner.rest()));
    }
  }

  private void play(JapaneseMove move, JapaneseMoveScanner scanner, boolean numbered) {
    String words = scanner.textAfterMove(numbered);
    if (!words.isEmpty() && KifWords.spoilsMove(words, numbered)) {
      throw new InvalidPositionException(quoted(scanner.rest()) + " is no move");
    }
    game().play(move, scanner::moveText);
  }

  private void requireNoEnding() {
    if (otherEnding != null) {
      throw new InvalidPositionException(
          "a move follows " + quoted(otherEnding) + ", which is no move");
    }
  }

  private void readEnding(String text) {
    if (KifWords.isStandardEnding(text)) {
      started = true;
      hasMoves = true;
      over = true;
      closed = !KifWords.isAdjournment(text);
    } else if (!over && !(hasMoves && isPastTheCut())) {
      refuseDamagedMove(text);
      // Before the moves are opened, this is a line of the header that starts with a digit.
      hasMoves |= movesOpened;
      otherEnding = hasMoves ? text : null;
    }
  }

  private void readOtherLine(String line) {
    Matcher variation = line.startsWith("変化") ? VARIATION.matcher(line) : null;
    if (variation != null && variation.lookingAt()) {
      // An old ShogiHome wrote such lines into the header.
      over |= hasMoves;
      closed = false;
      variesFirstMove = over && variation.group("first") != null;
    } else if (line.startsWith("まで")) {
      over = true;
      closed = true;
    } else if (!hasMoves && !over) {
      if (line.startsWith("▲") || line.startsWith("△")) {
        refuseDamagedMove(line);
      }
      readHeader(line);
    } else if (OPENS_GAME.matcher(line).lookingAt()) {
      endGame();
      readHeader(line);
    } else if (!NOTE.matcher(line).lookingAt()) {
      if (line.indexOf('\ufffd') >= 0) {
        throw new InvalidPositionException(quoted(line) + " is not text");
      }
      readEnding(line);
    }
  }

  private void readHeader(String line) {
    movesOpened |= line.startsWith(OPENS_MOVES);
    started |= header.read(line) || movesOpened;
  }

  private static void refuseDamagedMove(String text) {
    if (KifWords.isLikeAMove(text)) {
      throw new InvalidPositionException(quoted(text) + " is no move");
    }
  }

  private static boolean isFileNumbers(String line) {
    return narrow(line).replace(" ", "").equals(FILE_NUMBERS);
  }

  /** Most lines of a header have only a wide colon, and without it the normalizer is quick. */
  private static String narrow(String text) {
    return Normalizer.normalize(text.replace('：', ':'), Normalizer.Form.NFKC).strip();
  }

  @Override
  boolean inGame() {
    return started;
  }

  @Override
  Position start() {
    return header.position();
  }

  @Override
  void reset() {
    header = new KifHeader();
    started = false;
    movesOpened = false;
    hasMoves = false;
    hasNumbers = false;
    lastNumber = 0;
    over = false;
    closed = false;
    variesFirstMove = false;
    otherEnding = null;
  }
}

package kisen.book;

import java.text.Normalizer;
import java.util.function.Consumer;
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
  /**
   * The main line stops at these even if moves follow, as they do when a game was taken up again.
   */
  private static final Pattern STANDARD_ENDING =
      Pattern.compile("[▲△☗☖]?(?:投了|中断|千日手|持将棋|切れ負け|時間切れ|反則|入玉|不戦|詰み|不詰|トライ|封じ手)");

  /** Any one part of a move, in case the rest is damaged; or garbled text. */
  private static final Pattern LIKE_A_MOVE =
      Pattern.compile(
          String.join(
              "|",
              "^[▲△☗☖▼▽ ]*+(?:[\\d同]|\\S?[一二三四五六七八九]|$)",
              "\\d[一二三四五六七八九a-i]\\S",
              "[歩香桂銀金角飛玉馬龍竜][打成]?(?:\\s|$)",
              "\\(\\d\\d\\)",
              "[-x*]\\d\\d",
              "\ufffd"));

  private static final Pattern HEADER = Pattern.compile("[^(:]++:");
  private static final String OPENS_MOVES = "手数--";
  private static final String FILE_NUMBERS = "987654321";

  private KifHeader header = new KifHeader();
  private boolean started;
  private boolean movesOpened;
  private boolean hasMoves;
  private int lastNumber;

  /** Whether the main line is over, so that what follows are variations. */
  private boolean over;

  /** Words after the last move that are no standard ending. */
  private @Nullable String otherEnding;

  KifParser(RecordText text, int plies, Consumer<Opening> openings) {
    super(text, plies, openings);
  }

  /** A numbered move ends with its origin, which is in brackets. */
  @Override
  int neededBytes(RecordLineCursor line) {
    if (line.first() >= '0' && line.first() <= '9' && hasMoves) {
      return wantsMoves() ? line.lengthThrough(')') : 0;
    }
    return line.first() == '*' ? 0 : line.length();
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
    if (move != null) {
      readMoves(move, scanner, numbered);
    } else if (numbered && !isFileNumbers(line)) {
      readEnding(narrow(scanner.rest()));
    } else {
      readOtherLine(narrow(line));
    }
  }

  /** On a numbered line, the time and other marks follow the one move. */
  private void readMoves(JapaneseMove first, JapaneseMoveScanner scanner, boolean numbered) {
    started = true;
    hasMoves = true;
    for (JapaneseMove move = first; wantsMoves(); ) {
      if (otherEnding != null) {
        throw new InvalidPositionException(
            "a move follows " + quoted(otherEnding) + ", which is no move");
      }
      if (numbered && startsVariation(move, scanner.moveNumber())) {
        over = true;
        return;
      }
      game().play(move, scanner::moveText);
      if (numbered) {
        lastNumber = scanner.moveNumber();
        return;
      }
      move = scanner.next();
      if (move == null) {
        if (!scanner.rest().isEmpty()) {
          readEnding(narrow(scanner.rest()));
        }
        return;
      }
    }
  }

  /** A variation may lack its 変化 line. A number of 1 is rather another game, with no header. */
  private boolean startsVariation(JapaneseMove move, int number) {
    return number > 1 && number <= lastNumber && !game().allows(move);
  }

  private void readEnding(String text) {
    if (STANDARD_ENDING.matcher(text).lookingAt() || text.startsWith("まで")) {
      started = true;
      hasMoves = true;
      over = true;
    } else if (!over && !(hasMoves && isPastTheCut())) {
      refuseDamagedMove(text);
      // Before the moves are opened, this is a line of the header that starts with a digit.
      hasMoves |= movesOpened;
      otherEnding = hasMoves ? text : null;
    }
  }

  private void readOtherLine(String line) {
    if (line.startsWith("変化:")) {
      // An old ShogiHome wrote such lines into the header.
      over |= hasMoves;
    } else if (line.startsWith("まで")) {
      over = true;
    } else if (!hasMoves && !over) {
      if (line.startsWith("▲") || line.startsWith("△")) {
        refuseDamagedMove(line);
      }
      readHeader(line);
    } else if (line.startsWith(OPENS_MOVES) || HEADER.matcher(line).lookingAt()) {
      endGame();
      readHeader(line);
    } else if (line.indexOf('\ufffd') >= 0) {
      throw new InvalidPositionException(quoted(line) + " is not text");
    } else if (wantsMoves()) {
      readEnding(line);
    }
  }

  private void readHeader(String line) {
    movesOpened |= line.startsWith(OPENS_MOVES);
    started |= header.read(line) || movesOpened;
  }

  private static void refuseDamagedMove(String text) {
    if (LIKE_A_MOVE.matcher(text).find()) {
      throw new InvalidPositionException(quoted(text) + " is no move");
    }
  }

  private static boolean isFileNumbers(String line) {
    return narrow(line).replace(" ", "").equals(FILE_NUMBERS);
  }

  private static String narrow(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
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
    lastNumber = 0;
    over = false;
    otherEnding = null;
  }
}

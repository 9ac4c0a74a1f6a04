package kisen.usi;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import kisen.game.Score;
import kisen.game.SearchInfo;
import kisen.shogi.Move;
import org.jspecify.annotations.Nullable;

/** The values on one {@code info} line. One instance reads line after line. */
final class InfoLine {
  /** Indices into {@link #numbers}. Those from {@link #NODES} on describe the whole search. */
  static final int DEPTH = 0;

  static final int SELDEPTH = 1;
  static final int NODES = 2;
  static final int NPS = 3;
  static final int HASHFULL = 4;
  static final int TIME = 5;

  private static final long[] NUMBER_KEYS = {
    ByteWords.key("depth"),
    ByteWords.key("seldepth"),
    ByteWords.key("nodes"),
    ByteWords.key("nps"),
    ByteWords.key("hashfull"),
    ByteWords.key("time")
  };
  private static final long SCORE = ByteWords.key("score");
  private static final long CP = ByteWords.key("cp");
  private static final long MATE = ByteWords.key("mate");
  private static final long PLUS = ByteWords.key("+");
  private static final long MINUS = ByteWords.key("-");
  private static final long MULTIPV = ByteWords.key("multipv");
  private static final long LOWERBOUND = ByteWords.key("lowerbound");
  private static final long UPPERBOUND = ByteWords.key("upperbound");
  private static final long PV = ByteWords.key("pv");
  private static final long STRING = ByteWords.key("string");
  private static final int MAX_SCORE = 1_000_000_000;
  private static final int MAX_PV_LENGTH = 1024;

  private final ByteWords words = new ByteWords();
  private final boolean keepsPv;

  final long[] numbers = new long[NUMBER_KEYS.length];
  @Nullable Score score;
  String pv = "";
  boolean isBound;

  /** False for the second and later lines of a MultiPV search. */
  boolean isBestLine;

  /** The line's place in a MultiPV search, and for any but the best its first move. */
  long rank;

  int firstMove;

  InfoLine(boolean keepsPv) {
    this.keepsPv = keepsPv;
  }

  /** Reads a line. Keys may come in any order, and words that make no sense are passed over. */
  void read(byte[] line, int from, int to) {
    Arrays.fill(numbers, SearchInfo.UNKNOWN);
    score = null;
    pv = "";
    isBound = false;
    isBestLine = true;
    firstMove = Move.NONE;
    words.reset(line, from, to);
    words.next();
    while (words.next() && !words.is(PV) && !words.is(STRING)) {
      readKey();
    }
    if (isBound && score != null) {
      score = score.asBound();
    }
    if (!isBestLine && words.is(PV) && words.next()) {
      firstMove = words.move();
    } else if (keepsPv && words.is(PV) && words.next()) {
      String moves = words.rest(US_ASCII);
      pv = moves.substring(0, Math.min(moves.length(), MAX_PV_LENGTH));
    }
  }

  /** Tells whether this line leaves nothing for earlier lines to add. */
  boolean isComplete() {
    for (long number : numbers) {
      if (number == SearchInfo.UNKNOWN) {
        return false;
      }
    }
    return score != null && isBestLine && !isBound;
  }

  private void readKey() {
    for (int key = 0; key < NUMBER_KEYS.length; key++) {
      if (words.is(NUMBER_KEYS[key])) {
        numbers[key] = Math.max(SearchInfo.UNKNOWN, nextNumber());
        return;
      }
    }
    if (words.is(SCORE)) {
      words.next();
      score = readScore();
    } else if (words.is(MULTIPV)) {
      rank = nextNumber();
      isBestLine = rank <= 1;
    } else if (words.is(LOWERBOUND) || words.is(UPPERBOUND)) {
      isBound = true;
    }
  }

  private @Nullable Score readScore() {
    if (words.is(CP)) {
      long centipawns = nextNumber();
      return centipawns == ByteWords.NOT_A_NUMBER ? null : Score.centipawns(clamp(centipawns));
    }
    if (!words.is(MATE)) {
      words.back();
      return null;
    }
    words.next();
    byte sign = words.initial();
    long plies = words.is(PLUS) || words.is(MINUS) ? 0 : words.number();
    if (plies == ByteWords.NOT_A_NUMBER) {
      words.back();
      return null;
    }
    // A mated Fairy-Stockfish prints "mate 0" and YaneuraOu 7 "mate -0", so only "+0" is a win.
    return plies > 0 || sign == '+' ? Score.mating(clamp(plies)) : Score.mated(clamp(-plies));
  }

  private long nextNumber() {
    words.next();
    long number = words.number();
    if (number == ByteWords.NOT_A_NUMBER) {
      words.back();
    }
    return number;
  }

  private static int clamp(long value) {
    return (int) Math.max(-MAX_SCORE, Math.min(MAX_SCORE, value));
  }
}

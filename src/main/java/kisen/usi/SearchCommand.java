package kisen.usi;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static kisen.usi.ByteWords.ascii;

import java.util.Arrays;
import kisen.book.Opening;
import kisen.game.Clocks;
import kisen.game.GameClock;
import kisen.game.TimeControl;
import kisen.shogi.Move;
import kisen.shogi.Sfen;
import kisen.shogi.Side;

/**
 * The bytes of {@code position} and {@code go} for one player in one game, to be sent in one write.
 * The position only ever grows by the latest move.
 */
final class SearchCommand {
  /** Enough for a move, a pondered move and the longest {@code go}. */
  private static final int HEADROOM = 256;

  private static final byte[] MOVES = ascii(" moves");
  private static final byte[] GO = ascii("\ngo");
  private static final byte[] PONDER = ascii(" ponder");
  private static final byte[] BTIME = ascii(" btime ");
  private static final byte[] WTIME = ascii(" wtime ");
  private static final byte[] BINC = ascii(" binc ");
  private static final byte[] WINC = ascii(" winc ");
  private static final byte[] BYOYOMI = ascii(" byoyomi ");
  private static final byte[] MOVETIME = ascii(" movetime ");
  private static final byte[] NODES = ascii(" nodes ");
  private static final byte[] DEPTH = ascii(" depth ");

  private final boolean moveTimeAsByoyomi;
  private byte[] bytes = new byte[2048];
  private int length;
  private int sfenEnd;
  private int positionEnd;
  private boolean swapsClocks;

  SearchCommand(boolean moveTimeAsByoyomi) {
    this.moveTimeAsByoyomi = moveTimeAsByoyomi;
  }

  /** See {@link OptionPlan#swapsClocks}. */
  void swapClocks(boolean swaps) {
    swapsClocks = swaps;
  }

  void start(Opening opening) {
    length = 0;
    // Some engines know no other form of the even start.
    boolean isEven = opening.sfen().equals(Sfen.START);
    put(ascii(isEven ? "position startpos" : "position sfen " + opening.sfen()));
    sfenEnd = length;
    positionEnd = length;
    for (int move : opening.moves()) {
      add(move);
    }
  }

  void add(int move) {
    if (bytes.length - positionEnd < HEADROOM) {
      bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }
    length = positionEnd;
    putMove(move);
    positionEnd = length;
  }

  /** Completes the command: a search of the position, or a ponder on it after one more move. */
  void go(Side mover, Clocks clocks, int ponderMove) {
    length = positionEnd;
    if (ponderMove != Move.NONE) {
      putMove(ponderMove);
    }
    put(GO);
    if (ponderMove != Move.NONE) {
      put(PONDER);
    }
    putLimit(clocks.get(mover).control(), asSent(clocks), moveTimeAsByoyomi);
    bytes[length++] = '\n';
  }

  /** Completes the command as a ponder whose clocks will come with {@link #earlyPonderHit}. */
  void goPonderEarly(int ponderMove) {
    length = positionEnd;
    putMove(ponderMove);
    put(GO);
    put(PONDER);
    bytes[length++] = '\n';
  }

  /** Returns {@code ponderhit} with the clocks. It has no word for a fixed time but byoyomi. */
  String earlyPonderHit(Side mover, Clocks clocks) {
    length = positionEnd;
    putLimit(clocks.get(mover).control(), asSent(clocks), true);
    return "ponderhit" + new String(bytes, positionEnd, length - positionEnd, US_ASCII);
  }

  private Clocks asSent(Clocks clocks) {
    return swapsClocks
        ? new Clocks(/* sente= */ clocks.gote(), /* gote= */ clocks.sente())
        : clocks;
  }

  byte[] bytes() {
    return bytes;
  }

  int length() {
    return length;
  }

  /** Sends only the mover's own kind of limit: gpsusi aborts on any other. */
  private void putLimit(TimeControl control, Clocks clocks, boolean asByoyomi) {
    long perMove = control.perMove().toMillis();
    if (control instanceof TimeControl.Nodes limit) {
      put(NODES, limit.nodes());
    } else if (control instanceof TimeControl.Depth limit) {
      put(DEPTH, limit.plies());
    } else if (control instanceof TimeControl.MoveTime && !asByoyomi) {
      put(MOVETIME, perMove);
    } else if (control instanceof TimeControl.Fischer) {
      // Fairy-Stockfish takes clocks of 0 for no clock, and never stops.
      put(BTIME, Math.max(1, clocks.sente().leftMillis()));
      put(WTIME, Math.max(1, clocks.gote().leftMillis()));
      if (perMove > 0) {
        put(BINC, incrementMillis(clocks.sente()));
        put(WINC, incrementMillis(clocks.gote()));
      } else {
        put(BYOYOMI, 0);
      }
    } else {
      put(BTIME, clocks.sente().leftMillis());
      put(WTIME, clocks.gote().leftMillis());
      put(BYOYOMI, perMove);
    }
  }

  private static long incrementMillis(GameClock clock) {
    return clock.control() instanceof TimeControl.Fischer f ? f.increment().toMillis() : 0;
  }

  private void putMove(int move) {
    if (length == sfenEnd) {
      put(MOVES);
    }
    bytes[length] = ' ';
    length = Move.write(move, bytes, length + 1);
  }

  private void put(byte[] text) {
    System.arraycopy(text, 0, bytes, length, text.length);
    length += text.length;
  }

  private void put(byte[] key, long number) {
    put(key);
    for (long rest = number / 10; rest > 0; rest /= 10) {
      length++;
    }
    int at = length++;
    long rest = number;
    do {
      bytes[at--] = (byte) ('0' + rest % 10);
      rest /= 10;
    } while (rest > 0);
  }
}

package kisen.usi;

import static kisen.usi.ByteWords.ascii;

import com.google.re2j.Pattern;
import java.io.IOException;
import java.util.List;
import kisen.game.Reply;
import kisen.game.SearchInfo;
import kisen.shogi.Move;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;

/** Reads the output of searches. It belongs to whichever one thread is waiting for the engine. */
final class ReplyReader {
  static final byte[] BESTMOVE = ascii("bestmove");

  private static final byte[] INFO = ascii("info");
  private static final long RESIGN = ByteWords.key("resign");
  private static final long WIN = ByteWords.key("win");
  private static final long PONDER = ByteWords.key("ponder");

  private final LineReader lines;
  private final EngineConfig config;
  private final Ticker ticker;
  private final @Nullable MatchingLines kept;
  private final InfoCollector digest;
  private final ByteWords words = new ByteWords();

  /** Whether it does no harm to see a reply a little late, as no clock runs. */
  private final boolean mayLag;

  private long arrivalNanos;

  ReplyReader(LineReader lines, EngineConfig config, EngineHost.Keep keep, Ticker ticker) {
    this.ticker = ticker;
    this.lines = lines;
    this.config = config;
    mayLag = !config.timeControl().isTimed();
    String pattern = keep.linePattern();
    kept = pattern == null ? null : new MatchingLines(Pattern.compile(pattern));
    digest = new InfoCollector(keep);
  }

  /** Reads up to the next {@code bestmove}, and notes when it arrived. */
  @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on the yield.
  void awaitBestmove() throws IOException {
    digest.reset();
    if (kept != null) {
      kept.clear();
    }
    for (long reads = 0; ; reads++) {
      while (lines.nextBufferedLine()) {
        if (lines.startsWith(INFO)) {
          digest.note(lines.lineStart(), lines.lineEnd());
        } else if (lines.startsWith(BESTMOVE)) {
          arrivalNanos = ticker.nanos();
          digest.readNoted(lines.buffer());
          return;
        }
        if (kept != null) {
          kept.add(lines.text());
        }
      }
      if (lines.isNearlyFull()) {
        digest.readNoted(lines.buffer());
      }
      if (reads > 1 && mayLag) {
        // A talkative engine on our core can then write on, and not wake us for every line.
        Thread.yield();
      }
      lines.fill();
    }
  }

  /** Returns the {@code bestmove} just read, timed from the given moment. */
  Reply reply(long startNanos) {
    long spent = Math.max(0, arrivalNanos - startNanos);
    SearchInfo info = digest.toSearchInfo(kept == null ? List.of() : kept.match());
    words.reset(lines.buffer(), lines.lineStart() + BESTMOVE.length, lines.lineEnd());
    words.next();
    int move = words.move();
    if (move != Move.NONE) {
      boolean ponders = config.ponder() && words.next() && words.is(PONDER) && words.next();
      return new Reply(Reply.Kind.MOVE, move, "", ponders ? words.move() : Move.NONE, spent, info);
    }
    Reply.Kind kind =
        words.is(RESIGN)
            ? Reply.Kind.RESIGNATION
            : words.is(WIN) ? Reply.Kind.DECLARATION : Reply.Kind.MOVE;
    String text = kind == Reply.Kind.MOVE ? Printable.excerpt(words.rest(config.encoding())) : "";
    return new Reply(kind, Move.NONE, text, Move.NONE, spent, info);
  }

  /**
   * Drops the output that came while no search was running, and tells whether a {@code bestmove}
   * was among it. An engine that never stops writing gets only so many reads.
   */
  boolean dropStrayOutput() throws IOException {
    boolean strayMove = false;
    for (int reads = 0; ; reads++) {
      while (lines.nextBufferedLine()) {
        strayMove |= lines.startsWith(BESTMOVE);
      }
      if (reads == 32 || !lines.canFill()) {
        return strayMove;
      }
      lines.fill();
    }
  }
}

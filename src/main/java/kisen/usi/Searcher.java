package kisen.usi;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kisen.game.GameClock;
import kisen.game.PlayerFault;
import kisen.game.Reply;
import org.jspecify.annotations.Nullable;

/** Runs one engine's searches, on the clock and on the opponent's time. The game thread owns it. */
final class Searcher {
  /** How long an engine whose flag has fallen may take to obey {@code stop}, at most. */
  private static final Duration STOP_GRACE = Duration.ofSeconds(1);

  private final EngineProcess process;
  private final ReplyReader replies;
  private final EngineLimits limits;
  private final Duration grace;
  private final Consumer<String> misbehaved;

  /** Drains the output during a ponder, since a full pipe would freeze the engine. */
  private @Nullable ExecutorService ponderReader;

  /** Completes when the {@code bestmove} of the ponder in progress has been read. */
  private @Nullable CompletableFuture<Void> ponder;

  private boolean inStep = true;

  /** {@code misbehaved} hears of slips that cost no game, as the end of a sentence. */
  Searcher(UsiEngine engine, EngineConfig config, EngineHost host, Consumer<String> misbehaved) {
    process = engine.process;
    replies = new ReplyReader(process.lines, config, host.keep(), host.watchdog().ticker);
    limits = host.limits();
    grace = limits.ping().compareTo(STOP_GRACE) < 0 ? limits.ping() : STOP_GRACE;
    this.misbehaved = misbehaved;
  }

  /** Tells whether each {@code bestmove} so far answered a {@code go}. */
  boolean isInStep() {
    return inStep;
  }

  void sawStrayMove() {
    inStep = false;
    misbehaved.accept("sent a bestmove that was not asked for; it was dropped");
  }

  Reply search(SearchCommand command, GameClock clock) throws PlayerFault {
    dropStrayOutput();
    EngineWait wait = waitForMove(clock);
    process.during(
        wait,
        () -> {
          process.write(command.bytes(), command.length());
          replies.awaitBestmove();
        });
    return replies.reply(wait.startNanos);
  }

  void startPonder(SearchCommand command) throws PlayerFault {
    dropStrayOutput();
    process.during(
        EngineWait.of("read its input", limits.ping()),
        () -> process.write(command.bytes(), command.length()));
    if (ponderReader == null) {
      ponderReader =
          new ThreadPoolExecutor(
              0,
              1,
              1,
              TimeUnit.SECONDS,
              new LinkedBlockingQueue<>(),
              work -> DaemonThreads.create("ponder reader", work));
    }
    process.pondering = true;
    ponder = CompletableFuture.runAsync(this::readPonder, ponderReader);
  }

  /**
   * Turns the ponder into the real search, with the clock starting now.
   *
   * @param command {@code ponderhit}, with or without the clocks
   * @return null if the engine had already ended it, so that a fresh search is needed
   */
  @Nullable Reply ponderHit(String command, GameClock clock) throws PlayerFault {
    if (ponder == null || ponder.isDone()) {
      stopPonder();
      return null;
    }
    EngineWait wait = waitForMove(clock);
    endPonder(ponder, command, wait);
    return replies.reply(wait.startNanos);
  }

  /** Stops the ponder, if there is one, and drops its move. */
  void stopPonder() throws PlayerFault {
    if (ponder != null) {
      boolean endedEarly = ponder.isDone();
      endPonder(ponder, endedEarly ? null : "stop", EngineWait.of("answer stop", limits.ping()));
      if (endedEarly) {
        misbehaved.accept("moved while pondering; the move was dropped. Try ponder=off");
      }
    }
  }

  private void endPonder(CompletableFuture<Void> reading, @Nullable String command, EngineWait wait)
      throws PlayerFault {
    ponder = null;
    process.during(
        wait,
        () -> {
          try {
            if (command != null) {
              process.write(command);
            }
          } finally {
            join(reading);
          }
        });
    process.pondering = false;
  }

  private void readPonder() {
    try {
      replies.awaitBestmove();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void join(CompletableFuture<Void> reading) throws IOException {
    try {
      reading.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof UncheckedIOException broken) {
        throw broken.getCause();
      }
      throw e;
    }
  }

  private EngineWait waitForMove(GameClock clock) {
    return clock.control().isTimed()
        ? EngineWait.onTheClock(clock.allowedNanos(), grace)
        : EngineWait.of("move", limits.stall());
  }

  /** Never blocks. If the pipe is broken, the search that follows finds that out. */
  private void dropStrayOutput() {
    try {
      if (replies.dropStrayOutput()) {
        sawStrayMove();
      }
    } catch (IOException e) {
      inStep = false;
    }
  }
}

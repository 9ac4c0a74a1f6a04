package kisen.usi;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import kisen.book.Opening;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.game.Clocks;
import kisen.game.FaultEvidence;
import kisen.game.Player;
import kisen.game.PlayerFault;
import kisen.game.Reply;
import kisen.game.TimeControl;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/**
 * Plays game after game through one engine, which it starts when first needed and again after a
 * fault. It belongs to one thread at a time, which should be {@link SupervisedThread}.
 */
public final class UsiPlayer implements Player, AutoCloseable {
  private static final int MAX_TRIES_TO_START = 3;

  private final EngineConfig config;

  private final EngineHost host;
  private final Supplier<EngineCommand> program;
  private final SearchCommand command;
  private final ProcessHistory history = new ProcessHistory();

  private @Nullable UsiEngine engine;
  private @Nullable Searcher searcher;
  private boolean playing;
  private Side side = Side.SENTE;
  private int expected = Move.NONE;
  private int lastMove = Move.NONE;

  public UsiPlayer(EngineConfig config, EngineHost host) {
    this(config, host, config::command);
  }

  /**
   * {@code program} is asked before and after each start of the engine, and may throw to forbid it.
   */
  public UsiPlayer(EngineConfig config, EngineHost host, Supplier<EngineCommand> program) {
    this.config = config;
    this.host = host;
    this.program = program;
    command = new SearchCommand(config.moveTimeAsByoyomi());
  }

  /** Plays on with an engine that is already running, and idle. */
  public void adopt(UsiEngine started) {
    engine = started;
    history.started(started.process);
    searcher = new Searcher(started, config, host, this::warn);
    command.swapClocks(started.options().swapsClocks());
    playing = false;
  }

  @Override
  public TimeControl timeControl() {
    return config.timeControl();
  }

  @Override
  public Duration margin() {
    return config.margin();
  }

  @Override
  public void enter(long game) {
    history.entered(game);
  }

  @Override
  public void prepare(Side side, Opening opening, Map<String, String> options) throws PlayerFault {
    setUp(side, opening);
    // A thread that was given up in gameOver has left its failed engine behind.
    if (engine == null || engine.process.hasFailed()) {
      adopt(start());
    }
    engine().change(engine().options().forGame(opening, options));
    engine().askIfReady();
  }

  /** A rebuild may replace or remove the program between the asking and the start. */
  private UsiEngine start() throws PlayerFault {
    for (int tries = 1; ; tries++) {
      EngineCommand asked = program.get();
      try {
        var launch = new UsiEngine.Launch(config.withCommand(asked), host);
        history.started(launch.process);
        UsiEngine started = launch.handshake();
        if (asked.equals(program.get())) {
          return started;
        }
        started.close();
      } catch (PlayerFault fault) {
        if (asked.equals(program.get())) {
          throw fault;
        }
      } catch (BadInputException | RunFailedException e) {
        if (tries >= MAX_TRIES_TO_START) {
          throw e;
        }
      }
    }
  }

  /** Turns to another position without starting a new game. */
  public void setUp(Side side, Opening opening) {
    this.side = side;
    expected = Move.NONE;
    command.start(opening);
  }

  @Override
  public void awaitReady() throws PlayerFault {
    engine().newGame();
    if (engine().sawStrayMove()) {
      searcher().sawStrayMove();
    }
    playing = true;
  }

  @Override
  public Reply think(Clocks clocks) throws PlayerFault {
    if (expected != Move.NONE) {
      boolean hit = expected == lastMove;
      expected = Move.NONE;
      Reply reply = hit ? searcher().ponderHit(ponderHit(clocks), clocks.get(side)) : null;
      if (reply != null) {
        return reply;
      }
      searcher().stopPonder();
    }
    command.go(side, clocks, Move.NONE);
    return searcher().search(command, clocks.get(side));
  }

  private String ponderHit(Clocks clocks) {
    return config.pondersEarly() ? command.earlyPonderHit(side, clocks) : "ponderhit";
  }

  @Override
  public void moved(int move) {
    command.add(move);
    lastMove = move;
    history.moved();
  }

  @Override
  public void ponder(int expected, Clocks clocks) throws PlayerFault {
    this.expected = expected;
    history.pondered(expected);
    if (config.pondersEarly()) {
      command.goPonderEarly(expected);
    } else {
      command.go(side, clocks, expected);
    }
    searcher().startPonder(command);
  }

  @Override
  public @Nullable FaultEvidence evidence() {
    return history.evidence();
  }

  /**
   * Tells the engine the result, and leaves the player fit for another game.
   *
   * <p>An engine that may have lost track of the protocol gets a new process, since a move that it
   * still owes must never reach the next game. An illegal move is often an earlier, stray one.
   */
  @Override
  public void gameOver(Outcome outcome, Side played) {
    if (engine == null || searcher == null) {
      return;
    }
    boolean foul = outcome.loser() == played && outcome.ending() == Ending.ILLEGAL_MOVE;
    try {
      if (playing && !engine.process.hasFailed()) {
        playing = false;
        searcher.stopPonder();
        history.finishedGame();
        engine.send(gameOverCommand(outcome, played));
      }
    } catch (PlayerFault fault) {
      warn(fault.getMessage() + " once its game was over; it is restarted");
    }
    if (engine.process.hasFailed() || foul || !searcher.isInStep() || config.restart()) {
      close();
    }
  }

  static String gameOverCommand(Outcome outcome, Side played) {
    return switch (outcome.halfPoints(played)) {
      case 2 -> "gameover win";
      case 1 -> "gameover draw";
      default -> "gameover lose";
    };
  }

  /** Ends the engine, if it is running. */
  @Override
  public void close() {
    UsiEngine running = engine;
    engine = null;
    searcher = null;
    if (running != null) {
      running.close();
    }
  }

  private void warn(String what) {
    host.warn().accept("Engine \"" + config.label() + "\" " + what + ".");
  }

  private UsiEngine engine() {
    return Objects.requireNonNull(engine, "prepare() comes first");
  }

  private Searcher searcher() {
    return Objects.requireNonNull(searcher, "prepare() comes first");
  }
}

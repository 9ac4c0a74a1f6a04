package kisen.usi;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kisen.game.Clocks;
import kisen.game.FaultEvidence;
import kisen.game.GameClock;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.TimeControl;
import kisen.shogi.Ending;
import kisen.shogi.Move;
import kisen.shogi.Side;
import org.jspecify.annotations.Nullable;

/** The part of a {@link Dialogue} between one game's {@code usinewgame} and its end. */
final class SearchPrompts {
  private final GameRecord game;
  private final Side side;
  private final EngineConfig config;
  private final SearchCommand command;
  private final List<Prompt> prompts = new ArrayList<>();
  private Clocks clocks;

  /** The reply that the engine is pondering on. */
  private int expected = Move.NONE;

  /** Only the evidence of a fault says what was pondered on. */
  SearchPrompts(
      GameRecord game,
      Side side,
      List<EngineConfig> engines,
      boolean swapsClocks,
      @Nullable FaultEvidence evidence) {
    this.game = game;
    this.side = side;
    config = engines.get(game.pairing().engine(side));
    command = new SearchCommand(config.moveTimeAsByoyomi());
    command.swapClocks(swapsClocks);
    command.start(game.opening());
    clocks =
        new Clocks(
            new GameClock(engines.get(game.pairing().sente()).timeControl(), Duration.ZERO),
            new GameClock(engines.get(game.pairing().gote()).timeControl(), Duration.ZERO));
    play(evidence == null ? Map.of() : evidence.ponders());
  }

  List<Prompt> all() {
    return prompts;
  }

  /** Tells whether the engine crashed or hung. */
  boolean endInFailure() {
    Ending ending = game.outcome().ending();
    return game.culprit() == side && (ending == Ending.DISCONNECT || ending == Ending.STALL);
  }

  private void play(Map<Integer, String> ponders) {
    Side mover = game.opening().sideToMove();
    Ply last = null;
    int plies = 0;
    for (Ply ply : game.plies()) {
      if (mover == side) {
        think(last);
      }
      TimeControl control = clocks.get(mover).control();
      GameClock clock = GameClock.after(ply, control);
      clocks =
          mover == Side.SENTE
              ? new Clocks(clock, clocks.gote())
              : new Clocks(clocks.sente(), clock);
      command.add(ply.move());
      int pondered = Move.parse(ponders.getOrDefault(++plies, ""));
      if (mover == side && pondered != Move.NONE) {
        ponder(pondered);
      }
      last = ply;
      mover = mover.opponent();
    }
    if (mover == side && endsOnItsTurn()) {
      think(last);
    } else if (expected != Move.NONE) {
      prompts.add(new Prompt("stop", Prompt.BESTMOVE));
    }
  }

  /** Tells whether the side to move at the end was asked for a move, and gave none that counted. */
  private boolean endsOnItsTurn() {
    return switch (game.outcome().ending()) {
      case RESIGNATION, DECLARATION, DRAWN_DECLARATION -> true;
      case ILLEGAL_MOVE, FALSE_DECLARATION, TIME_FORFEIT, DISCONNECT, STALL ->
          game.culprit() == side;
      default -> false;
    };
  }

  private void think(@Nullable Ply reply) {
    int pondered = expected;
    expected = Move.NONE;
    if (pondered != Move.NONE && reply != null) {
      boolean isHit = pondered == reply.move();
      String hit = config.pondersEarly() ? command.earlyPonderHit(side, clocks) : "ponderhit";
      prompts.add(new Prompt(isHit ? hit : "stop", Prompt.BESTMOVE, reply.spentMicros()));
      if (isHit) {
        return;
      }
    }
    command.go(side, clocks, Move.NONE);
    addCommand(Prompt.BESTMOVE);
  }

  private void ponder(int move) {
    expected = move;
    if (config.pondersEarly()) {
      command.goPonderEarly(move);
    } else {
      command.go(side, clocks, move);
    }
    addCommand(null);
  }

  private void addCommand(@Nullable String answer) {
    String[] lines = new String(command.bytes(), 0, command.length(), US_ASCII).split("\n");
    prompts.add(new Prompt(lines[0]));
    prompts.add(new Prompt(lines[1], answer));
  }
}

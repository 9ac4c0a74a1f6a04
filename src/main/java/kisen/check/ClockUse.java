package kisen.check;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import kisen.game.GameRecord;
import kisen.game.Ply;
import kisen.game.Score;
import kisen.game.TimeControl;
import kisen.shogi.Side;
import kisen.tournament.TournamentConfig;
import kisen.tournament.TournamentListener;
import kisen.usi.EngineConfig;

/**
 * Judges from its moves whether an engine gets the time that it is given, since any engine may have
 * a margin or a minimum that kisen does not know of. It warns once for each engine at most.
 */
public final class ClockUse implements TournamentListener {
  /** Engines spread their main time over about so many moves. */
  private static final int MOVES_TO_PLAN_FOR = 40;

  /** A move that takes less than a fifth of its share of the time is hasty. */
  private static final int HASTY = 5;

  /** One game could mislead, as by a slow first start or a forced line. */
  private static final int LEAST_GAMES = 2;

  private static final int LEAST_MOVES = 20;

  private final TournamentConfig config;
  private final Consumer<String> warn;

  /** By index, the engines that are yet to be judged. */
  private final Map<Integer, Moves> open = new HashMap<>();

  private static final class Moves {
    int games;
    int lavishFirstMoves;
    int moves;
    int hastyMoves;
  }

  public ClockUse(TournamentConfig config, Consumer<String> warn) {
    this.config = config;
    this.warn = warn;
    for (int i = 0; i < config.engines().size(); i++) {
      EngineConfig engine = config.engines().get(i);
      // A right guess lets a pondering engine move at once.
      if (engine.timeControl().isTimed() && !engine.ponder()) {
        open.put(i, new Moves());
      }
    }
  }

  /** Tells whether a move took only a small part of the time that it could have. */
  static boolean isHasty(TimeControl control, Duration spent) {
    Duration share = control.base().dividedBy(MOVES_TO_PLAN_FOR).plus(control.perMove());
    return spent.multipliedBy(HASTY).compareTo(share) < 0;
  }

  /** Tells whether a first move took over half of the main time, on top of its own time. */
  private static boolean isLavish(TimeControl control, Duration spent) {
    return control.base().compareTo(control.perMove()) > 0
        && spent.minus(control.perMove()).multipliedBy(2).compareTo(control.base()) > 0;
  }

  @Override
  public void gameFinished(GameRecord game) {
    for (Side side : Side.values()) {
      int engine = game.pairing().engine(side);
      Moves seen = open.get(engine);
      if (seen != null) {
        add(game, side, config.engines().get(engine).timeControl(), seen);
        judge(engine, seen);
      }
    }
  }

  private static void add(GameRecord game, Side side, TimeControl control, Moves seen) {
    int first = game.opening().sideToMove() == side ? 0 : 1;
    seen.games++;
    for (int i = first; i < game.plies().size(); i += 2) {
      Ply ply = game.plies().get(i);
      Duration spent = Duration.ofNanos(1000 * ply.spentMicros());
      Score score = ply.info().score();
      seen.lavishFirstMoves += i == first && isLavish(control, spent) ? 1 : 0;
      // There is nothing to think about once a mate is found.
      if (score == null || score.unit() == Score.Unit.CENTIPAWNS) {
        seen.moves++;
        seen.hastyMoves += isHasty(control, spent) ? 1 : 0;
      }
    }
  }

  private void judge(int index, Moves seen) {
    EngineConfig engine = config.engines().get(index);
    String name = "Engine \"" + engine.label() + "\" ";
    if (seen.lavishFirstMoves >= LEAST_GAMES) {
      open.remove(index);
      warn.accept(
          name
              + ("spends most of its time at " + engine.timeControl() + " on its first move.")
              + " Look for a minimum time among its options.");
    } else if (seen.games >= LEAST_GAMES && seen.moves >= LEAST_MOVES) {
      open.remove(index);
      if (4 * seen.hastyMoves > 3 * seen.moves) {
        warn.accept(
            name
                + ("uses only a small part of its time at " + engine.timeControl() + ".")
                + " Look for a margin, a depth limit or a book among its options.");
      }
    }
  }
}

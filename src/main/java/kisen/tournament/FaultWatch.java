package kisen.tournament;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import kisen.error.RunFailedException;
import kisen.game.GameRecord;
import kisen.game.PlayerFault;
import kisen.shogi.Side;

/**
 * Explains each fault to the user, and stops a run whose engine cannot play at all. It belongs to
 * the coordinator's thread.
 *
 * <p>A game that an engine forfeits before making a move is held back until that engine is seen to
 * play. If the run gives up on the engine, its set-up was at fault, and those games never count.
 */
final class FaultWatch {
  private static final int MAX_FAILURES_IN_A_ROW = 5;

  /** A tuner has walled off the values that crash an engine long before this many games. */
  private static final int MAX_TRIALS_WITHOUT_A_MOVE = 400;

  /** Last output is shown once for each engine and cause, and for so many causes at most. */
  private static final int MAX_SHOWN = 20;

  private final TournamentConfig config;
  private final Notices notices;
  private final Consumer<GameRecord> score;

  /** By engine, its forfeits since it last moved. */
  private final Map<Integer, List<GameRecord>> held = new TreeMap<>();

  private final Set<String> shown = new HashSet<>();
  private int trialsWithoutAMove;

  /** {@code score} gets each game once it is sure to count. */
  FaultWatch(TournamentConfig config, Notices notices, Consumer<GameRecord> score) {
    this.config = config;
    this.notices = notices;
    this.score = score;
  }

  void gameFinished(GameRecord game, List<String> lastLines) {
    Side culprit = game.outcome().ending().isFault() ? game.outcome().loser() : null;
    for (Side side : Side.values()) {
      if (!held.isEmpty() && (culprit == null || hasMoved(game, side))) {
        release(game.pairing().engine(side));
      }
    }
    trialsWithoutAMove = culprit != null && game.plies().isEmpty() ? trialsWithoutAMove : 0;
    if (culprit == null) {
      score.accept(game);
      return;
    }
    List<GameRecord> forfeits = List.of();
    // The options chosen for a game may be the cause, and whoever chose them has to learn that.
    boolean isTrial = !game.pairing().options(culprit).isEmpty();
    if (isTrial || hasMoved(game, culprit)) {
      score.accept(game);
    } else {
      forfeits = held.computeIfAbsent(game.pairing().engine(culprit), key -> new ArrayList<>());
      forfeits.add(game);
    }
    String engine = "Engine \"" + config.name(game.pairing(), culprit) + "\"";
    explain(engine, game, lastLines);
    if (isTrial && ++trialsWithoutAMove >= MAX_TRIALS_WITHOUT_A_MOVE) {
      throw new RunFailedException(
          "No move was made in %s games in a row. Check that the engine plays with its start values."
              .formatted(trialsWithoutAMove));
    }
    if (forfeits.size() >= MAX_FAILURES_IN_A_ROW && !mayBeOneOpening(forfeits)) {
      throw new RunFailedException(
          "%s failed in %s games in a row before making a move. They are not scored, and a resume plays them."
              .formatted(engine, forfeits.size()),
          new PlayerFault(game.outcome().ending(), game.note(), lastLines));
    }
  }

  /** In a field, an opening that crashes an engine costs it many games, at every resume. */
  private static boolean mayBeOneOpening(List<GameRecord> forfeits) {
    long round = forfeits.get(0).pairing().round();
    return round > 1 && forfeits.stream().allMatch(game -> game.pairing().round() == round);
  }

  /** Scores what is held back, as no game is left that could show more. */
  void releaseAll() {
    List.copyOf(held.keySet()).forEach(this::release);
  }

  private void release(int engine) {
    List<GameRecord> forfeits = held.remove(engine);
    if (forfeits != null) {
      forfeits.forEach(score);
    }
  }

  private void explain(String engine, GameRecord game, List<String> lastLines) {
    String warning = engine + " forfeits game " + game.pairing().number() + ": it " + game.note();
    // Numbers in the output vary from crash to crash while the cause stays the same.
    String last = lastLines.isEmpty() ? "" : lastLines.get(lastLines.size() - 1);
    String cause = engine + game.outcome().ending() + last.replaceAll("\\S*\\d\\S*\\s*", "");
    boolean showsOutput = !lastLines.isEmpty() && shown.size() < MAX_SHOWN && shown.add(cause);
    notices.warn(
        warning + (showsOutput ? ". Its last output:" : "."), showsOutput ? lastLines : List.of());
  }

  private static boolean hasMoved(GameRecord game, Side side) {
    int plies = game.plies().size();
    return plies > 1 || (plies == 1 && game.opening().sideToMove() == side);
  }
}

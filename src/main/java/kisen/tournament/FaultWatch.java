package kisen.tournament;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kisen.error.RunFailedException;
import kisen.game.GameRecord;
import kisen.shogi.Side;

/**
 * Explains each fault to the user, and stops a run whose engine cannot play at all. It belongs to
 * the coordinator's thread.
 */
final class FaultWatch {
  private static final int MAX_FAILURES_IN_A_ROW = 5;

  /** Last output is shown once for each engine and cause, and for so many causes at most. */
  private static final int MAX_SHOWN = 20;

  private final Run run;
  private final Notices notices;
  private final int[] failuresInARow;
  private final Set<String> shown = new HashSet<>();

  FaultWatch(Run run, Notices notices) {
    this.run = run;
    this.notices = notices;
    failuresInARow = new int[run.names().size()];
  }

  void gameFinished(GameRecord game, List<String> lastLines) {
    Side culprit = game.outcome().ending().isFault() ? game.outcome().loser() : null;
    for (Side side : Side.values()) {
      int engine = game.pairing().engine(side);
      if (hasMoved(game, side) || culprit == null) {
        failuresInARow[engine] = 0;
      } else if (side == culprit) {
        failuresInARow[engine]++;
      }
    }
    if (culprit == null) {
      return;
    }
    String engine = "Engine \"" + run.name(game.pairing(), culprit) + "\"";
    explain(engine, game, lastLines);
    if (failuresInARow[game.pairing().engine(culprit)] >= MAX_FAILURES_IN_A_ROW) {
      throw new RunFailedException(
          engine + " failed in " + MAX_FAILURES_IN_A_ROW + " games in a row before making a move.");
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

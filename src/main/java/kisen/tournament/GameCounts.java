package kisen.tournament;

import java.util.Arrays;
import kisen.game.GameRecord;
import kisen.shogi.Ending;
import kisen.shogi.Side;

/** Counts every finished game, whether or not the statistics do. */
public final class GameCounts {
  private final long[] endings = new long[Ending.values().length];
  private final long[][] faults;
  private Tally sente = Tally.EMPTY;

  GameCounts(int engines) {
    faults = new long[engines][endings.length];
  }

  void add(GameRecord game) {
    Ending ending = game.outcome().ending();
    Side loser = game.outcome().loser();
    endings[ending.ordinal()]++;
    if (loser != null && ending.isFault()) {
      faults[game.pairing().engine(loser)][ending.ordinal()]++;
    }
    sente = sente.plus(Tally.ofGame(game.outcome().halfPoints(Side.SENTE)));
  }

  /** Returns sente's wins, losses and draws. */
  public Tally sente() {
    return sente;
  }

  public boolean hasFaults() {
    return Arrays.stream(Ending.values()).anyMatch(kind -> kind.isFault() && endings(kind) > 0);
  }

  public long endings(Ending ending) {
    return endings[ending.ordinal()];
  }

  /** Returns how many games an engine lost by that kind of fault. */
  public long faults(int engine, Ending ending) {
    return faults[engine][ending.ordinal()];
  }
}

package kisen.cli;

import java.time.Duration;
import kisen.export.Outputs;
import kisen.game.GameRecord;
import kisen.journal.Checkpoint;
import kisen.journal.Journal;
import kisen.stats.Verdict;
import kisen.tournament.TournamentListener;
import org.jspecify.annotations.Nullable;

/** Keeps the journal of a run in progress up to date. It belongs to the coordinator's thread. */
final class Saver implements TournamentListener {
  private static final long SYNC_NANOS = Duration.ofSeconds(1).toNanos();

  private final Journal journal;
  private final Outputs outputs;
  private final Checkpoint amendments;
  private long syncedNanos = System.nanoTime();
  private boolean hasUnsyncedGames;

  Saver(Journal journal, Outputs outputs, Checkpoint amendments) {
    this.journal = journal;
    this.outputs = outputs;
    this.amendments = amendments;
  }

  @Override
  public void gameFinished(GameRecord game) {
    journal.write(game);
    hasUnsyncedGames = true;
  }

  @Override
  public void flush() {
    if (hasUnsyncedGames && System.nanoTime() - syncedNanos >= SYNC_NANOS) {
      save(null);
    }
  }

  /**
   * Waits for the games to reach the disk, and then notes how far the outputs have got, and any
   * verdict. Those lines need no sync, as a resume can work them out again.
   */
  void save(@Nullable Verdict verdict) {
    journal.sync();
    journal.write(amendments.withOutputs(outputs.marks()));
    if (verdict != null) {
      journal.write(verdict);
    }
    hasUnsyncedGames = false;
    syncedNanos = System.nanoTime();
  }
}

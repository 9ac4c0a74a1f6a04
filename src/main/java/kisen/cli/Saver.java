package kisen.cli;

import java.time.Duration;
import kisen.export.Outputs;
import kisen.game.GameRecord;
import kisen.journal.Checkpoint;
import kisen.journal.Journal;
import kisen.journal.ProcessList;
import kisen.stats.Verdict;
import kisen.tournament.TournamentListener;
import kisen.usi.Watchdog;
import org.jspecify.annotations.Nullable;

/** Keeps the journal of a run in progress up to date. It belongs to the coordinator's thread. */
final class Saver implements TournamentListener {
  private static final long SYNC_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long LIST_NANOS = Duration.ofMillis(20).toNanos();

  private final Journal journal;
  private final Outputs outputs;
  private final Checkpoint amendments;
  private final ProcessList processes;
  private final Watchdog watchdog;
  private long syncedNanos = System.nanoTime();
  private long listedNanos = syncedNanos - LIST_NANOS;
  private boolean hasUnsyncedGames;

  Saver(
      Journal journal,
      Outputs outputs,
      Checkpoint amendments,
      ProcessList processes,
      Watchdog watchdog) {
    this.journal = journal;
    this.outputs = outputs;
    this.amendments = amendments;
    this.processes = processes;
    this.watchdog = watchdog;
  }

  @Override
  public void gameFinished(GameRecord game) {
    journal.write(game);
    hasUnsyncedGames = true;
  }

  @Override
  public void flush() {
    long now = System.nanoTime();
    if (now - listedNanos >= LIST_NANOS) {
      processes.update(watchdog.processes());
      listedNanos = now;
    }
    if (hasUnsyncedGames && now - syncedNanos >= SYNC_NANOS) {
      save(null);
    }
  }

  /** Notes how far the outputs have got, and any verdict, and waits for the disk. */
  void save(@Nullable Verdict verdict) {
    journal.write(amendments.withOutputs(outputs.marks()));
    if (verdict != null) {
      journal.write(verdict);
    }
    journal.sync();
    hasUnsyncedGames = false;
    syncedNanos = System.nanoTime();
  }
}

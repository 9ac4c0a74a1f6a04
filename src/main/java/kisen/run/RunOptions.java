package kisen.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import kisen.report.Origin;
import kisen.tournament.StopSignal;
import kisen.tournament.TournamentConfig;
import kisen.usi.Ticker;
import org.jspecify.annotations.Nullable;

/** How a run is to be played this time. None of it is part of what the run is. */
public final class RunOptions {
  @Nullable Path journal;
  boolean savesInRunFolder;
  List<String> command = List.of();

  RunObserver observer = RunObserver.SILENT;
  StopSignal stop = new StopSignal();
  Ticker ticker = Ticker.SYSTEM;
  StoredRun.Migration migration = StoredRun.Migration.NONE;
  UnaryOperator<TournamentConfig> amendment = match -> match;
  boolean allowsChanges;
  @Nullable Duration timeLimit;
  List<Origin> origins = List.of();

  /** Saves a new run in this journal, which must not exist. By default a run is not saved. */
  public RunOptions saveTo(Path file) {
    journal = file;
    return this;
  }

  /** Saves a new run in {@code kisen-runs}, under its start time. */
  public RunOptions saveInRunFolder() {
    savesInRunFolder = true;
    return this;
  }

  /** Gives the arguments that reports show for playing a new run again. */
  public RunOptions command(List<String> args) {
    command = args;
    return this;
  }

  public RunOptions observer(RunObserver listener) {
    observer = listener;
    return this;
  }

  /** Makes the run stop when this signal is raised. */
  public RunOptions stopOn(StopSignal signal) {
    stop = signal;
    return this;
  }

  /** Starts no pair once so long has passed since the runner began. Null is no limit. */
  public RunOptions timeLimit(@Nullable Duration time) {
    timeLimit = time;
    return this;
  }

  /** Says what each engine of a new run was built from. */
  public RunOptions origins(List<Origin> sources) {
    origins = sources;
    return this;
  }

  public RunOptions ticker(Ticker clock) {
    ticker = clock;
    return this;
  }

  public RunOptions migration(StoredRun.Migration ofFormat1) {
    migration = ofFormat1;
    return this;
  }

  /** Changes a resumed run's concurrency, for this time, or its rounds, for good. */
  public RunOptions amend(UnaryOperator<TournamentConfig> change) {
    amendment = change;
    return this;
  }

  /** Lets a resume take the book and the engines' files as they are now. */
  public RunOptions allowChanges(boolean allowed) {
    allowsChanges = allowed;
    return this;
  }
}

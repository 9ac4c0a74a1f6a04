package kisen.cli;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import kisen.error.BadInputException;
import kisen.journal.Journal;
import kisen.text.Times;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a run is saved. */
final class JournalFlags {
  /** Where journals go by default, below the current folder. */
  static final String FOLDER = "kisen-runs";

  static final String SUFFIX = ".jsonl";

  @Option(
      names = "-journal",
      paramLabel = "FILE|off",
      parameterConsumer = Value.Reader.class,
      description = "Where the run is saved (default: kisen-runs/<start time>.jsonl).")
  private @Nullable Value journal;

  @Option(
      names = "-config",
      paramLabel = "file=JOURNAL",
      parameterConsumer = Settings.Reader.class,
      description = "The same as kisen resume; outname=FILE is -journal FILE.")
  private @Nullable Settings config;

  @Option(names = "-recover", hidden = true, description = "Accepted: kisen always recovers.")
  private boolean unusedRecover;

  @Option(
      names = "-autosaveinterval",
      paramLabel = "N",
      hidden = true,
      parameterConsumer = Value.Reader.class,
      description = "Accepted: kisen saves every game.")
  private @Nullable Value autosave;

  /** Returns the journal that {@code -config} says to go on with, if it names one. */
  @Nullable Value toResume() {
    if (config == null) {
      return null;
    }
    Value file = config.get("file");
    boolean discard = config.get("discard", "false").isOn();
    Value stats = config.get("stats", "true");
    config.refuseOthers("outname");
    if (file != null && !discard && !stats.isOn()) {
      throw stats.refused("a journal always brings its games. For a new run, type its flags.");
    }
    return discard ? null : file;
  }

  /** Creates the new run's journal, or returns null if it is to have none. */
  @Nullable Journal create(Path folder, OffsetDateTime start, boolean onByDefault) {
    Value.or(autosave, "0").whole(0, Long.MAX_VALUE);
    Value outname = config == null ? null : config.get("outname");
    if (journal != null && outname != null) {
      throw new BadInputException("-config outname= and -journal mean the same. Give only one.");
    }
    Value named = journal != null ? journal : outname;
    if (named == null) {
      return onByDefault ? createDefault(folder.resolve(FOLDER), start) : null;
    }
    if (named.text().equals("off")) {
      return null;
    }
    Journal created = Journal.tryCreate(folder.resolve(named.path()));
    if (created == null) {
      throw named.refused(
          "that file exists, and is never overwritten. Name another, or go on with kisen resume.");
    }
    return created;
  }

  private static Journal createDefault(Path folder, OffsetDateTime start) {
    String name = Times.stamp(start);
    Journal created = Journal.tryCreate(folder.resolve(name + SUFFIX));
    for (int copy = 2; created == null; copy++) {
      created = Journal.tryCreate(folder.resolve(name + "_" + copy + SUFFIX));
    }
    return created;
  }
}

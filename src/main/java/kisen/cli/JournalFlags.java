package kisen.cli;

import kisen.error.BadInputException;
import kisen.run.RunOptions;
import kisen.run.RunSpec;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a run is saved. */
final class JournalFlags {

  @Option(
      names = "-journal",
      paramLabel = "FILE|off",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Where the run is saved (default: kisen-runs/<start time>.jsonl).")
  private @Nullable FlagValue journal;

  @Option(
      names = "-config",
      paramLabel = "file=JOURNAL",
      parameterConsumer = Settings.SettingsConsumer.class,
      description = "The same as kisen resume; outname=FILE is -journal FILE.")
  private @Nullable Settings config;

  @Option(names = "-recover", hidden = true, description = "Accepted: kisen always recovers.")
  private boolean unusedRecover;

  @Option(
      names = "-autosaveinterval",
      paramLabel = "N",
      hidden = true,
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "Accepted: kisen saves every game.")
  private @Nullable FlagValue autosave;

  /** Returns the journal that {@code -config} says to go on with, if it names one. */
  @Nullable FlagValue toResume() {
    if (config == null) {
      return null;
    }
    FlagValue file = config.get("file");
    boolean discard = config.get("discard", "false").isOn();
    FlagValue stats = config.get("stats", "true");
    config.refuseOthers("outname");
    if (file != null && !discard && !stats.isOn()) {
      throw stats.refused("a journal always brings its games. For a new run, type its flags.");
    }
    return discard ? null : file;
  }

  /** Says where a new run is saved. A worker's is not, unless it names a journal. */
  void applyTo(RunOptions options, RunSpec spec) {
    FlagValue.or(autosave, "0").whole(0, Long.MAX_VALUE);
    FlagValue outname = config == null ? null : config.get("outname");
    if (journal != null && outname != null) {
      throw new BadInputException("-config outname= and -journal mean the same. Give only one.");
    }
    // Other outputs take file=, so people type it here too.
    FlagValue named =
        journal == null
            ? outname
            : new FlagValue(journal.label(), journal.text().replaceFirst("^file=", ""));
    if (named == null && !spec.forWorker()) {
      options.saveInRunFolder();
    } else if (named != null && !named.text().equals("off")) {
      options.saveTo(spec.folder().resolve(OutputFlags.refuseDash(named.path())));
    }
  }
}

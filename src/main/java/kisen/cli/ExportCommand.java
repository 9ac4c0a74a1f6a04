package kisen.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import kisen.error.BadInputException;
import kisen.error.RunFailedException;
import kisen.export.Destination;
import kisen.export.OutputFormat;
import kisen.export.Outputs;
import kisen.export.OutputsConfig;
import kisen.export.PgnOptions;
import kisen.run.StoredRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kisen export}. */
@Command(
    name = "export",
    description = "Write a run's games as PGN, KIF, CSA, final positions or training data.",
    sortOptions = false)
final class ExportCommand extends Subcommand {
  @Parameters(paramLabel = "JOURNAL", description = "The run's journal.")
  private Path journal;

  @Option(
      names = "--format",
      required = true,
      paramLabel = "FORMAT",
      description = "pgn, kif, csa, epd, psv or hcpe.")
  private String format;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "PATH",
      description = "A new file, or for KIF a folder.")
  private String out;

  @Option(names = "--append", description = "Add to a file that exists.")
  private boolean append;

  @Option(
      names = "--pgn",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.SettingsConsumer.class,
      description = "Keys of -pgnout, such as nodes=true, in place of the run's own.")
  private @Nullable Settings pgn;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "For KIF: Shift_JIS or UTF-8 (default: the run's own, else Shift_JIS).")
  private @Nullable String encoding;

  private long games;

  ExportCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    String name =
        new FlagValue("--format ", format).oneOf("pgn", "kif", "csa", "epd", "psv", "hcpe");
    OutputFormat chosen = OutputFormat.valueOf(name.toUpperCase(Locale.ROOT));
    if (pgn != null && chosen != OutputFormat.PGN) {
      throw new BadInputException("--pgn is for --format pgn only. Leave it out.");
    }
    if (encoding != null && chosen != OutputFormat.KIF) {
      throw new BadInputException("--encoding is for --format kif only. Leave it out.");
    }
    var destination =
        new Destination(
            chosen, context.folder().resolve(new FlagValue("--out ", out).path()), true);
    try (StoredRun saved = StoredRun.open(context.folder().resolve(journal), Format1::migrate)) {
      return export(saved, destination);
    }
  }

  private int export(StoredRun saved, Destination destination) {
    OutputsConfig own = saved.spec().outputs();
    boolean kifInUtf8 =
        encoding == null
            ? own.kifInUtf8()
            : OutputFlags.isUtf8(new FlagValue("--encoding ", encoding));
    var config = new OutputsConfig(List.of(destination), pgnOptions(own), kifInUtf8, false);
    Path path = destination.path();
    if (destination.format() != OutputFormat.KIF) {
      refuseIfTaken(path);
    }
    boolean isNew = !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    if (!isNew && Files.isRegularFile(path)) {
      // What is added cannot be taken back, and the next try would add it again.
      saved.games(game -> {}, note -> {});
    }
    context.interrupt().installHandler();
    try (var outputs = new Outputs(config, saved.header().heading())) {
      outputs.create();
      saved.games(
          game -> {
            if (context.interrupt().isRaised()) {
              throw new RunFailedException("The export was interrupted after " + games + " games.");
            }
            outputs.add(game);
            games++;
            if (outputs.isFull()) {
              outputs.write();
            }
          },
          context.terminal()::note);
      outputs.write();
    } catch (BadInputException | RunFailedException e) {
      // Half an export would pass for a whole one, and stand in the way of the next try.
      if (isNew && Files.isRegularFile(path)) {
        path.toFile().delete();
      }
      throw e;
    }
    context.terminal().note("Exported " + games + (games == 1 ? " game" : " games") + " to " + out);
    return ExitStatus.OK;
  }

  private PgnOptions pgnOptions(OutputsConfig own) {
    if (pgn == null) {
      return own.pgn();
    }
    PgnOptions options = OutputFlags.pgnOptions(pgn, false);
    pgn.refuseOthers();
    if (options.linePattern() != null) {
      throw new BadInputException(
          "--pgn match_line= can only be chosen before a run. Leave it out.");
    }
    if (options.extras().contains(PgnOptions.Extra.PV) && !own.keepsPv()) {
      throw new BadInputException("--pgn pv=true needs a run with -pgnout pv=true. Leave it out.");
    }
    return options;
  }

  private void refuseIfTaken(Path path) {
    StoredRun.refuseAsOutput(path);
    if (!append && Files.isRegularFile(path) && path.toFile().length() > 0) {
      throw new BadInputException(
          "--out " + out + " exists. Name another file, or give --append to add to it.");
    }
  }
}

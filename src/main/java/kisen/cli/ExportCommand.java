package kisen.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import kisen.error.BadInputException;
import kisen.export.Destination;
import kisen.export.OutputFormat;
import kisen.export.OutputsConfig;
import kisen.export.PgnArchive;
import kisen.export.PgnOptions;
import kisen.export.RunHeading;
import kisen.game.GameRecord;
import kisen.io.FileRoles;
import kisen.journal.JournalReader;
import kisen.run.RunFolder;
import kisen.run.StoredRun;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Sfen;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kisen export}. */
@Command(
    name = "export",
    description = "Write a run's games as PGN, KIF, CSA, SFENs or training data.",
    sortOptions = false)
final class ExportCommand extends Subcommand {
  private static final String STDOUT = "-";

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = {
        "A run's journal (default: the last to start in kisen-runs), a PGN file,",
        "or an OpenBench server's archive of PGNs."
      })
  private @Nullable Path source;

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
      description = "A new file, - for standard output, or for KIF a folder.")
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

  @Option(names = "--handicap", description = "Let training data hold handicap games.")
  private boolean handicap;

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
    if (handicap && !chosen.isTrainingData()) {
      throw new BadInputException("--handicap is for --format psv or hcpe only. Leave it out.");
    }
    var destination =
        new Destination(
            chosen, context.folder().resolve(new FlagValue("--out ", out).path()), true);
    if (!out.equals(STDOUT)) {
      OutputFlags.refuseMisleadingName(destination);
    } else if (chosen == OutputFormat.KIF) {
      throw new BadInputException("KIF has a file for each game, so --out needs a folder.");
    }
    Path file =
        source == null ? RunFolder.newest(context.folder()) : context.folder().resolve(source);
    boolean isJournal = JournalReader.isJournal(file) || file.toString().endsWith(".jsonl");
    long games = isJournal ? exportJournal(file, destination) : exportArchive(file, destination);
    String where = out.equals(STDOUT) ? "standard output" : out;
    context
        .terminal()
        .note("Exported " + games + (games == 1 ? " game" : " games") + " to " + where);
    return ExitStatus.OK;
  }

  private long exportJournal(Path file, Destination destination) {
    try (StoredRun saved = StoredRun.open(file, Format1::migrate)) {
      OutputsConfig config = config(destination, saved.spec().outputs());
      return export(
          (games, note) -> saved.games(game -> games.accept(checked(game, file, config)), note),
          config,
          saved.header().heading());
    }
  }

  private static GameRecord checked(GameRecord game, Path journal, OutputsConfig config) {
    try {
      checkStart(game, config);
      return game;
    } catch (InvalidPositionException e) {
      throw new BadInputException(
          journal + ", game " + game.pairing().number() + ": " + e.getMessage() + ".", e);
    }
  }

  private static void checkStart(GameRecord game, OutputsConfig config) {
    if (config.keepsScores()) {
      config.checkStart(Sfen.parse(game.opening().sfen()), "--handicap");
    }
  }

  private long exportArchive(Path file, Destination destination) {
    OutputsConfig config = config(destination, OutputsConfig.NONE);
    var archive = new PgnArchive(file, config.keepsScores());
    var roles = new FileRoles();
    roles.reads(file, "the file to export");
    roles.writes(destination.path(), destination.format().role());
    return export(
        (games, note) -> {
          archive.games(
              game -> {
                checkStart(game, config);
                games.accept(game);
              },
              note);
          if (config.keepsScores() && !archive.hasScores()) {
            throw new BadInputException(
                file + " has no scores, such as {+0.40/12}, so it gives no training data.");
          }
        },
        config,
        archive.heading(destination.format()));
  }

  private OutputsConfig config(Destination destination, OutputsConfig own) {
    boolean kifInUtf8 =
        encoding == null
            ? own.kifInUtf8()
            : OutputFlags.isUtf8(new FlagValue("--encoding ", encoding));
    if (destination.format() != OutputFormat.KIF && !out.equals(STDOUT)) {
      refuseIfTaken(destination.path());
    }
    return new OutputsConfig(
        List.of(destination), pgnOptions(own), kifInUtf8, false, handicap || own.handicapData());
  }

  private long export(Exporter.GameInput input, OutputsConfig config, RunHeading heading) {
    var exporter = new Exporter(context, input, config, heading);
    return out.equals(STDOUT) ? exporter.toStandardOutput() : exporter.toPath();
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

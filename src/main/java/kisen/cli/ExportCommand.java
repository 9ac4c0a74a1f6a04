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
import kisen.run.Datagen;
import kisen.run.RunFolder;
import kisen.run.StoredRun;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Sfen;
import kisen.training.PositionFilter;
import kisen.training.TrainingFormat;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kisen export}. */
@Command(
    name = "export",
    description = "Write a run's games as PGN, KIF, CSA, USI or training data.",
    sortOptions = false)
final class ExportCommand extends Subcommand {
  private static final String STDOUT = "-";
  private static final String USI = "usi";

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
      paramLabel = "FORMAT",
      description = {
        "pgn, kif, csa, epd, psv, hcpe, hcpe3, pack, spk, or usi for what one engine was sent.",
        "Training data may go by the suffix of --out."
      })
  private @Nullable String format;

  @Option(
      names = "--out",
      paramLabel = "PATH",
      description = "A new file, - for standard output, or for KIF a folder.")
  private String out = "";

  @Mixin private final GameFilterFlags filter = new GameFilterFlags();

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "For usi: whose commands (default: the engine at fault).")
  private @Nullable FlagValue engine;

  @Option(
      names = "--send",
      paramLabel = "COMMAND",
      parameterConsumer = FlagValue.ValueConsumer.class,
      description = "For usi, in place of --out: run this engine, and wait for each answer.")
  private @Nullable FlagValue send;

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

  @Mixin private final TrainingFlags training = new TrainingFlags();

  ExportCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    String name = formatName();
    onlyFor(name, pgn != null, "--pgn", "pgn");
    onlyFor(name, encoding != null, "--encoding", "kif");
    String trainingFlag = training.anyTyped();
    if (trainingFlag != null) {
      onlyFor(name, true, trainingFlag, TrainingFlags.formatNames());
    }
    onlyFor(name, engine != null, "--engine", USI);
    onlyFor(name, send != null, "--send", USI);
    if (send != null && (append || !out.isEmpty())) {
      throw new BadInputException("--send writes no file. Leave out --out and --append.");
    } else if (send == null && out.isEmpty()) {
      throw new BadInputException("Give --out with a path, or with - for standard output.");
    }
    return name.equals(USI)
        ? exportDialogue()
        : exportRecords(OutputFormat.valueOf(name.toUpperCase(Locale.ROOT)));
  }

  private String formatName() {
    if (format != null) {
      String[] names =
          ArrayUtils.insert(
              4, new String[] {"pgn", "kif", "csa", "epd", USI}, TrainingFlags.formatNames());
      return new FlagValue("--format ", format).oneOf(names);
    }
    TrainingFormat named = out.isEmpty() ? null : TrainingFormat.bySuffix(outPath());
    if (named == null) {
      throw new BadInputException(
          "Give --format, such as --format pgn. Only training data goes by its suffix.");
    }
    return named.toString();
  }

  private static void onlyFor(String chosen, boolean isGiven, String flag, String... formats) {
    if (isGiven && !List.of(formats).contains(chosen)) {
      throw new BadInputException(
          flag + " is for --format " + String.join("|", formats) + " only. Leave it out.");
    }
  }

  private int exportDialogue() {
    Path file = sourceFile();
    if (Files.exists(file) && !isJournal(file)) {
      throw new BadInputException("--format usi needs a run's journal, and " + file + " is none.");
    }
    try (StoredRun saved = StoredRun.open(file, Format1::migrate)) {
      var dialogue =
          new DialogueExport(
              context,
              saved.header(),
              select(saved::games, saved.spec().match().names()),
              engine != null ? engine : filter.loser());
      if (send != null) {
        return dialogue.sendTo(send);
      } else if (out.equals(STDOUT)) {
        return exported(dialogue.toStandardOutput());
      }
      OutputFlags.refuseIfTaken(outPath(), out, append);
      return exported(dialogue.toPath(outPath()));
    }
  }

  private int exportRecords(OutputFormat chosen) {
    var destination = new Destination(chosen, outPath(), true, training.scale());
    if (!out.equals(STDOUT)) {
      OutputFlags.refuseMisleadingName(destination);
    } else if (chosen == OutputFormat.KIF) {
      throw new BadInputException("KIF has a file for each game, so --out needs a folder.");
    }
    Path file = sourceFile();
    return exported(
        isJournal(file) ? exportJournal(file, destination) : exportArchive(file, destination));
  }

  private Exporter.GameInput select(Exporter.GameInput all, List<String> names) {
    return filter.select(all, names, context.terminal()::note);
  }

  private Path sourceFile() {
    return source == null ? RunFolder.newest(context.folder()) : context.folder().resolve(source);
  }

  private static boolean isJournal(Path file) {
    return JournalReader.isJournal(file) || file.toString().endsWith(".jsonl");
  }

  private Path outPath() {
    return context.folder().resolve(new FlagValue("--out ", out).path());
  }

  private int exported(long games) {
    String where = out.equals(STDOUT) ? "standard output" : out;
    context
        .terminal()
        .note("Exported " + games + (games == 1 ? " game" : " games") + " to " + where);
    return ExitStatus.OK;
  }

  private long exportJournal(Path file, Destination destination) {
    try (StoredRun saved = StoredRun.open(file, Format1::migrate)) {
      OutputsConfig config = config(destination, saved.spec().outputs());
      Exporter.GameInput chosen = select(saved::games, saved.spec().match().names());
      return export(
          (games, note) -> chosen.read(game -> games.accept(checked(game, file, config)), note),
          config,
          saved.header().heading(),
          saved.spec().goal() instanceof Datagen goal ? goal.filter() : PositionFilter.NONE);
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
    // Only for a format with names does the heading have them.
    RunHeading heading =
        archive.heading(filter.loser() != null ? OutputFormat.PGN : destination.format());
    Exporter.GameInput chosen = select(archive::games, heading.names());
    return export(
        (games, note) -> {
          chosen.read(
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
        heading,
        PositionFilter.NONE);
  }

  private OutputsConfig config(Destination destination, OutputsConfig own) {
    boolean kifInUtf8 =
        encoding == null
            ? own.kifInUtf8()
            : OutputFlags.isUtf8(new FlagValue("--encoding ", encoding));
    if (destination.format() != OutputFormat.KIF && !out.equals(STDOUT)) {
      OutputFlags.refuseIfTaken(destination.path(), out, append);
    }
    return new OutputsConfig(
        List.of(destination),
        pgnOptions(own),
        kifInUtf8,
        false,
        training.handicap || own.handicapData());
  }

  private long export(
      Exporter.GameInput input, OutputsConfig config, RunHeading heading, PositionFilter ofRun) {
    PositionFilter wanted = config.keepsScores() ? training.amend(ofRun) : PositionFilter.NONE;
    config.checkFilter(wanted);
    var exporter = new Exporter(context, input, config, heading, wanted);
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
}

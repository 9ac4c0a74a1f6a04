package kisen.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import kisen.error.BadInputException;
import kisen.export.OutputMark;
import kisen.journal.JournalReader;
import kisen.journal.RelativePaths;
import kisen.run.EngineFileFinder;
import kisen.run.Fingerprint;
import kisen.run.RunFolder;
import kisen.run.RunHeader;
import kisen.run.RunSpec;
import kisen.text.Printable;
import kisen.tournament.Scoring;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;

/**
 * The migration of journals in format 1, which kisen 0.2.0 wrote. Their header holds the typed
 * arguments, so this is the one place where old arguments are read, and with the defaults of then.
 */
final class Format1 {
  /** The options that 0.2.0 set by itself. Setting more would change an engine in mid-run. */
  private static final List<String> AUTOMATIC =
      List.of(
          "USI_Ponder",
          "EnteringKingRule",
          "NetworkDelay",
          "NetworkDelay2",
          "MinimumThinkingTime",
          "RoundUpToFullSecond");

  private Format1() {}

  record OldHeader(
      String kisen,
      String id,
      OffsetDateTime start,
      String folder,
      List<String> arguments,
      long seed,
      List<OldEngine> engines,
      String book,
      int bookSize,
      List<String> outputs) {}

  record OldEngine(String name, Map<String, String> files) {}

  static RunHeader migrate(JournalReader reader, JsonNode line) {
    OldHeader old = reader.bind(line, OldHeader.class);
    try {
      Path typedIn = Path.of(old.folder);
      Path folder = folderNow(old, typedIn, reader.path());
      UnaryOperator<String> moved =
          text -> RelativePaths.loadText(RelativePaths.storeText(text, typedIn), folder);
      var flags = new MatchFlags();
      List<String> arguments = old.arguments.stream().map(moved).toList();
      CommandRunner.parse(Commands.parser(flags), spelledOut(withReadablePattern(arguments)));
      RunSpec spec = flags.builder(folder, old.start).seed(old.seed).build();
      var engines = new ArrayList<RunHeader.Engine>();
      old.engines.forEach(engine -> engines.add(new RunHeader.Engine(files(engine, moved))));
      return new RunHeader(
          1,
          old.kisen,
          old.id,
          old.start,
          MatchFlags.rerun(arguments, spec),
          spec.withMatch(asItBegan(spec, old, engines)),
          engines,
          old.book,
          old.bookSize,
          old.outputs.stream().map(Format1::mark).toList());
    } catch (BadInputException | IllegalArgumentException e) {
      throw reader.damagedHeader(String.valueOf(e.getMessage()));
    }
  }

  /** The journal lies where its arguments put it, unless its whole folder has been moved. */
  private static Path folderNow(OldHeader old, Path typedIn, Path journal) {
    Path named = Path.of(RunFolder.NAME, "run");
    for (int i = 0; i < old.arguments.size(); i++) {
      String word = old.arguments.get(i);
      if (word.startsWith("outname=") || (i > 0 && old.arguments.get(i - 1).equals("-journal"))) {
        named = Path.of(word.replaceFirst("^outname=", ""));
      }
    }
    Path began = typedIn.resolve(named).normalize().getParent();
    if (began == null || !began.startsWith(typedIn)) {
      return typedIn;
    }
    Path now = RelativePaths.realFolderOf(journal);
    Path folder = now.resolve(began.relativize(typedIn)).normalize();
    return folder.resolve(typedIn.relativize(began)).equals(now) ? folder : typedIn;
  }

  /** Under a worker, 0.2.0 took every count of moves for plies, and set no options by itself. */
  private static List<String> spelledOut(List<String> arguments) {
    var words = new ArrayList<>(WorkerDialect.translateWords(QuickFlag.expand(arguments)));
    if (words.contains(WorkerDialect.FLAG) && !words.contains("autooptions=on")) {
      words.addAll(List.of("-each", "autooptions=off"));
    }
    return words;
  }

  /** 0.2.0 took Java's patterns. With one that RE2 lacks, a run opens but keeps no more lines. */
  private static List<String> withReadablePattern(List<String> arguments) {
    return arguments.stream()
        .filter(
            word ->
                !word.startsWith("match_line=")
                    || OutputFlags.isPattern(word.substring(word.indexOf('=') + 1)))
        .toList();
  }

  private static TournamentConfig asItBegan(
      RunSpec spec, OldHeader old, List<RunHeader.Engine> files) {
    TournamentConfig match = spec.match();
    if (old.engines.size() != match.engines().size()) {
      throw new BadInputException("its engines do not fit its arguments.");
    }
    var engines = new ArrayList<EngineConfig>();
    for (EngineConfig engine : match.engines()) {
      engines.add(
          engine
              .withName(old.engines.get(engines.size()).name)
              .withCommand(inOwnFolder(engine.command(), files.get(engines.size()).files()))
              .withPonderMode(null)
              .withDefaults(
                  engine.defaults().stream()
                      .filter(setting -> AUTOMATIC.contains(setting.name()))
                      .toList()));
    }
    Scoring.Legacy legacy =
        match.isTimed() ? Scoring.Legacy.REPEATS_WEIGH_FULLY : Scoring.Legacy.REPEATS_WEIGH_LESS;
    return match.withEngines(engines).withScoring(match.scoring().withLegacy(legacy));
  }

  /** 0.2.0 ran a program from the PATH in the folder that holds it. */
  private static EngineCommand inOwnFolder(EngineCommand command, List<Fingerprint> files) {
    Path folder = files.isEmpty() ? null : files.get(0).file().getParent();
    boolean isBareName = Path.of(command.program()).getParent() == null;
    return command.dir() == null && isBareName && !command.base().equals(folder)
        ? new EngineCommand(command.base(), command.program(), folder, command.args())
        : command;
  }

  private static List<Fingerprint> files(OldEngine engine, UnaryOperator<String> moved) {
    var files = new ArrayList<Fingerprint>();
    engine.files.forEach(
        (file, content) -> {
          boolean isProgram = files.isEmpty() || EngineFileFinder.isProgram(file);
          files.add(
              new Fingerprint(
                  Path.of(moved.apply(file)),
                  isProgram ? Fingerprint.Role.PROGRAM : Fingerprint.Role.NETWORK,
                  content));
        });
    return files;
  }

  /** An old mark is the games, the size and the CRC-32 of the last bytes. */
  private static OutputMark mark(String text) {
    if (!text.matches("0:\\d{1,18}:\\d{1,10}")) {
      throw new BadInputException(Printable.excerpt(text) + " is no place in an output file.");
    }
    String[] fields = text.split(":");
    return OutputMark.atStart(Long.parseLong(fields[1]), Long.parseLong(fields[2]));
  }
}

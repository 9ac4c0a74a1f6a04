package kisen.cli;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import kisen.book.Book;
import kisen.datagen.GenfensConfig;
import kisen.export.Outputs;
import kisen.journal.Checkpoint;
import kisen.journal.Header;
import kisen.journal.Journal;
import kisen.tournament.Preflight;
import kisen.tournament.Run;
import kisen.usi.EngineConfig;
import kisen.usi.EngineFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Starts a new run: {@code kisen FLAGS}. */
@Command(
    name = "kisen",
    versionProvider = Version.class,
    description = "Plays matches, tournaments and SPRT tests between USI shogi engines.",
    footer = {
      "Examples:",
      "  kisen demo",
      "  kisen -engine cmd=./dev -engine cmd=./base -each tc=10+0.1 \\",
      "        option.Threads=1 -concurrency 4 -sprt elo0=0 elo1=5",
      "  kisen -engine cmd=./a -engine cmd=./b -each nodes=5000 -rounds 200 \\",
      "        -openings file=book.epd order=random -pgnout file=games.pgn"
    })
final class PlayCommand extends Subcommand {
  @Mixin private final MatchFlags flags = new MatchFlags();

  @Option(
      names = {"--version", "-version", "-v"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Option(names = HelpText.ALL_FLAG, help = true, description = "Explain every flag.")
  boolean helpAll;

  private final List<String> typed;

  /** {@code typed} is the arguments as the user gave them, which the journal keeps. */
  PlayCommand(Context context, List<String> typed) {
    super(context);
    this.typed = typed;
  }

  @Override
  public Integer call() {
    Value toResume = flags.journal.toResume();
    if (toResume != null) {
      return ResumeCommand.fromConfigFlag(toResume, typed, context);
    }
    MatchPlan plan = flags.plan(context.folder());
    var start = OffsetDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MILLIS);
    var ownFiles = new ArrayList<>(plan.filesWritten(start));
    for (EngineConfig engine : plan.config().engines()) {
      engine.command().executable();
    }
    Book book = plan.genfens() == null ? Book.load(plan.config().openings()) : null;
    try (Journal journal = flags.journal.create(context.folder(), start, !plan.testEnv())) {
      if (journal != null) {
        ownFiles.forEach(file -> Aliases.refuse(file, journal.path(), "the journal"));
        ownFiles.add(journal.path());
      }
      ownFiles.replaceAll(Path::normalize);
      return play(plan, start, book, journal, ownFiles);
    }
  }

  /** {@code loaded} is the book, unless genfens has yet to make it. */
  private int play(
      MatchPlan plan,
      OffsetDateTime start,
      @Nullable Book loaded,
      @Nullable Journal journal,
      List<Path> ownFiles) {
    // SecureRandom would slow the start, and these only have to differ from run to run.
    long pid = ProcessHandle.current().pid();
    var random = new SplittableRandom(System.nanoTime() ^ start.toEpochSecond() << 24 ^ pid << 44);
    Long typedSeed = plan.seed();
    long seed = typedSeed != null ? typedSeed : random.nextInt(Integer.MAX_VALUE);
    String id = HexFormat.of().toHexDigits(random.nextLong());
    GenfensConfig genfens = plan.genfens();
    try (var session = new Session(plan, journal, flags.watch.port(), context, false)) {
      Preflight preflight = session.startEngines();
      Book book =
          genfens == null
              ? loaded
              : GeneratedBook.generate(genfens, plan.config(), seed, journal, context);
      if (book == null) {
        return ExitStatus.INTERRUPTED;
      }
      var run = new Run(id, start, plan.config().withNames(preflight.names()), book.size(), seed);
      List<EngineFiles> files = fingerprint(run, preflight, ownFiles);
      session.introduce(run, preflight);
      try (Outputs outputs = Outputs.create(plan.outputs(), run)) {
        var checkpoint = new Checkpoint(outputs.marks(), 0, Map.of());
        if (journal != null) {
          journal.write(header(run, book, files, checkpoint.outputs()));
        }
        var scoreboard = new Scoreboard(run, plan.console(), outputs, context.terminal());
        if (flags.watch.port() != null) {
          scoreboard.keepReportCollector(Rerun.command(typed, plan, seed, 0));
        }
        return session.play(scoreboard, book, preflight, files, checkpoint);
      }
    }
  }

  private static List<EngineFiles> fingerprint(Run run, Preflight preflight, List<Path> ownFiles) {
    var files = new ArrayList<EngineFiles>();
    for (EngineConfig engine : run.config().engines()) {
      files.add(EngineFiles.of(engine, preflight.identities().get(files.size()), ownFiles));
    }
    return files;
  }

  private Header header(Run run, Book book, List<EngineFiles> files, List<String> marks) {
    var engines = new ArrayList<Header.Engine>();
    for (String name : run.names()) {
      var fingerprints = new LinkedHashMap<String, String>();
      files.get(engines.size()).fingerprints().forEach((k, v) -> fingerprints.put(k.toString(), v));
      engines.add(new Header.Engine(name, fingerprints));
    }
    return new Header(
        Version.number(),
        run.id(),
        run.start().toString(),
        context.folder().toString(),
        typed,
        run.seed(),
        engines,
        book.fingerprint(),
        book.size(),
        marks);
  }
}

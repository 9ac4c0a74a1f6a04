package kisen.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kisen.book.Book;
import kisen.book.OpeningsConfig;
import kisen.error.BadInputException;
import kisen.export.Outputs;
import kisen.journal.Checkpoint;
import kisen.journal.Header;
import kisen.journal.Journal;
import kisen.journal.JournalReader;
import kisen.os.ProcessMarks;
import kisen.stats.Verdict;
import kisen.tournament.Preflight;
import kisen.tournament.Run;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays the games that a run's journal lacks: {@code kisen resume}. */
@Command(name = "resume", description = "Go on with a run that was stopped.", sortOptions = false)
final class ResumeCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "JOURNAL",
      description = "The run's journal (default: the newest in kisen-runs).")
  private @Nullable Path named;

  @Option(
      names = "-concurrency",
      paramLabel = "N",
      parameterConsumer = Value.Reader.class,
      description = "Play N games at once, this time.")
  private @Nullable Value concurrency;

  @Option(
      names = "-rounds",
      paramLabel = "N",
      parameterConsumer = Value.Reader.class,
      description = "Raise the number of rounds.")
  private @Nullable Value rounds;

  @Option(
      names = "--allow-changes",
      description = "Go on although the book, an engine or its network has changed.")
  private boolean allowChanges;

  @Mixin private final WatchFlag watch = new WatchFlag();

  ResumeCommand(Context context) {
    super(context);
  }

  /** Runs {@code -config file=JOURNAL}, with the other arguments as those of this command. */
  static int fromConfigFlag(Value journal, List<String> typed, Context context) {
    var args = new ArrayList<>(List.of(context.folder().resolve(journal.path()).toString()));
    String flag = "";
    for (String arg : typed) {
      flag = arg.startsWith("-") ? arg : flag;
      if (List.of("-concurrency", "-rounds", WatchFlag.FLAG).contains(flag)) {
        args.add(arg);
      } else if (!flag.equals("-config") && !flag.equals("-recover")) {
        throw journal.refused("the journal has the run's flags, so leave out " + flag + ".");
      }
    }
    var command = new ResumeCommand(context);
    CommandRunner.parse(Commands.parser(command), args);
    return command.call();
  }

  @Override
  public Integer call() {
    Path path = named != null ? context.folder().resolve(named) : newestJournal();
    try (Journal journal = Journal.reopen(path)) {
      ProcessMarks.killOrphans();
      var saved = new SavedRun(path, journal.reader(), context.terminal());
      MatchPlan plan = saved.plan().withConfig(amended(saved.plan().config()));
      if (plan.testEnv()) {
        context.terminal().useAsciiOnly();
      }
      Run run = saved.run().withConfig(plan.config());
      try (Outputs outputs =
          Outputs.reopen(
              plan.outputs(),
              run,
              saved.header().outputs(),
              saved.checkpoint().outputs(),
              context.terminal()::warn)) {
        var board = new Scoreboard(run, plan.console(), outputs, context.terminal());
        if (watch.port() != null) {
          board.keepReportCollector(saved.command(raisedRounds(run.config(), saved.checkpoint())));
        }
        JournalReader.Replay replay = saved.replay(board::restore);
        journal.continueAfter(replay);
        Checkpoint checkpoint = saved.checkpoint().withOutputs(outputs.marks());
        if (!checkpoint.equals(saved.checkpoint())) {
          journal.write(checkpoint);
        }
        return board.standings.isComplete() || replay.hasVerdict()
            ? reportAgain(board, journal, replay)
            : playOn(plan, saved.header(), checkpoint, board, journal);
      }
    }
  }

  private int reportAgain(Scoreboard board, Journal journal, JournalReader.Replay replay) {
    Verdict verdict = Session.verdict(board);
    if (verdict != null && !replay.hasVerdict()) {
      journal.write(verdict);
    }
    context.terminal().note("This run is already complete.");
    board.console.finish(true);
    return Session.status(board);
  }

  private int playOn(
      MatchPlan plan, Header header, Checkpoint last, Scoreboard board, Journal journal) {
    TournamentConfig config = plan.config();
    var accepted = new LinkedHashMap<>(last.accepted());
    OpeningsConfig openings =
        plan.genfens() == null ? config.openings() : GeneratedBook.beside(journal.path());
    Book book = Book.load(openings);
    if (!book.fingerprint().equals(accepted.getOrDefault(Checkpoint.BOOK, header.book()))) {
      Path file = openings.file();
      allowChange(file == null ? "The built-in book" : "The book " + file);
      accepted.put(Checkpoint.BOOK, book.fingerprint());
    }
    var files = new ArrayList<EngineFiles>();
    for (Header.Engine engine : header.engines()) {
      Path program = config.engines().get(files.size()).command().executable().normalize();
      files.add(checkedFiles(engine, program, last.accepted(), accepted));
    }
    var amendments = new Checkpoint(last.outputs(), raisedRounds(config, last), accepted);
    try (var session = new Session(plan, journal, watch.port(), context, true)) {
      Preflight preflight = session.startEngines();
      if (!amendments.equals(last)) {
        journal.write(amendments);
      }
      context.terminal().note("Resuming after " + board.standings.games() + " games.");
      session.introduce(board.run, preflight);
      return session.play(board, book, preflight, files, amendments);
    }
  }

  /**
   * Compares an engine's files with the journal, and adds the changes allowed to {@code now}.
   *
   * @param program what {@code cmd} leads to today, which another PATH makes another file
   */
  private EngineFiles checkedFiles(
      Header.Engine engine, Path program, Map<String, String> before, Map<String, String> now) {
    var expected = new LinkedHashMap<Path, String>();
    for (Map.Entry<String, String> first : engine.files().entrySet()) {
      Path file = expected.isEmpty() ? program : Path.of(first.getKey());
      expected.put(file, before.getOrDefault(file.toString(), first.getValue()));
    }
    var files = new EngineFiles(expected);
    for (Path file : files.changed()) {
      allowChange("The file " + file + " of engine \"" + engine.name() + "\"");
      now.put(file.toString(), files.accept(file));
    }
    return files;
  }

  private void allowChange(String what) {
    if (!allowChanges) {
      throw new BadInputException(
          what + " has changed since the run began. Put the old one back, or add --allow-changes.");
    }
    context.terminal().note(what + " has changed, and is taken as it is now.");
  }

  private TournamentConfig amended(TournamentConfig saved) {
    TournamentConfig config = saved;
    if (concurrency != null) {
      config = config.withConcurrency(concurrency.integer(1, MachineFlags.MAX_CONCURRENCY));
    }
    if (rounds != null) {
      if (saved.schedule().isEndless()) {
        throw rounds.refused("the run has no end, so its rounds cannot be raised.");
      }
      config = config.withRounds(rounds.whole(saved.schedule().rounds(), ScheduleFlags.MAX_ROUNDS));
    }
    return config;
  }

  private long raisedRounds(TournamentConfig amended, Checkpoint last) {
    return rounds != null ? amended.schedule().rounds() : last.rounds();
  }

  private Path newestJournal() {
    Path folder = context.folder().resolve(JournalFlags.FOLDER);
    File[] journals =
        folder
            .toFile()
            .listFiles(file -> file.getName().endsWith(JournalFlags.SUFFIX) && file.length() > 0);
    if (journals == null || journals.length == 0) {
      throw new BadInputException("There is no journal in " + folder + ". Name one to resume.");
    }
    Comparator<File> byAge = Comparator.comparingLong(File::lastModified);
    return Arrays.stream(journals).max(byAge.thenComparing(File::getName)).orElseThrow().toPath();
  }
}

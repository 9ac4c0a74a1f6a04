package kisen.cli;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.journal.Checkpoint;
import kisen.journal.Header;
import kisen.journal.JournalReader;
import kisen.text.Terminal;
import kisen.tournament.GameNumbers;
import kisen.tournament.Run;
import kisen.tournament.Schedule;
import kisen.tournament.TournamentConfig;
import org.jspecify.annotations.Nullable;

/** A run as its journal has it. It needs no other file: neither the engines nor the book. */
final class SavedRun {
  private final Path path;
  private final JournalReader reader;
  private final Terminal terminal;
  private final Checkpoint checkpoint;
  private final MatchPlan plan;
  private final Run run;

  SavedRun(Path path, JournalReader reader, Terminal terminal) {
    this.path = path;
    this.reader = reader;
    this.terminal = terminal;
    Header header = reader.header();
    checkpoint = reader.lastCheckpoint();
    try {
      var flags = new MatchFlags();
      CommandRunner.parse(Commands.parser(flags), MatchFlags.spelledOut(header.arguments()));
      MatchPlan typed = flags.plan(Path.of(header.folder()));

      List<String> names = header.engines().stream().map(Header.Engine::name).toList();
      if (names.size() != typed.config().engines().size()
          || header.bookSize() < 1
          || !header.id().matches("[0-9a-f]{16}")) {
        throw new BadInputException("its engines, its book's size or its id cannot be right.");
      }
      var start = OffsetDateTime.parse(header.start());
      TournamentConfig named = typed.config().withNames(names);
      plan =
          typed.withConfig(
              checkpoint.rounds() == 0 ? named : named.withRounds(checkpoint.rounds()));
      run = new Run(header.id(), start, plan.config(), header.bookSize(), header.seed());
    } catch (BadInputException | DateTimeParseException | InvalidPathException e) {
      throw new BadInputException(
          "The journal " + path + " is damaged at line 1: " + e.getMessage(), e);
    }
  }

  /** Opens a journal for reading, even one that is being written, for as long as the work takes. */
  static <T> T read(Path journal, Context context, Function<SavedRun, T> work) {
    Path path = context.folder().resolve(journal);
    try (FileChannel file = FileChannel.open(path)) {
      return work.apply(new SavedRun(path, new JournalReader(path, file), context.terminal()));
    } catch (IOException e) {
      throw IoFailures.cannotRead("the journal", path, e);
    }
  }

  Run run() {
    return run;
  }

  MatchPlan plan() {
    return plan;
  }

  Header header() {
    return reader.header();
  }

  /** Returns the command that plays the same games. See {@link Rerun#command}. */
  String command(long raisedRounds) {
    return Rerun.command(header().arguments(), plan, run.seed(), raisedRounds);
  }

  Checkpoint checkpoint() {
    return checkpoint;
  }

  /** Passes on each game once, in the order that they finished. */
  JournalReader.Replay replay(Consumer<GameRecord> games) {
    var seen = new GameNumbers();
    JournalReader.Replay replay = reader.replay(game -> problem(game.pairing(), seen), games);
    if (replay.isTorn()) {
      terminal.note("The last line of " + path + " is not whole, and is left out.");
    }
    return replay;
  }

  /** Throws what {@link #replay} would, before any game is passed on. */
  void requireSound() {
    var seen = new GameNumbers();
    reader.replay(game -> problem(game.pairing(), seen), game -> {});
  }

  private @Nullable String problem(Pairing pairing, GameNumbers seen) {
    Schedule schedule = run.config().schedule();
    long number = pairing.number();
    if (number < 1 || number > schedule.games() || !schedule.pairing(number).equals(pairing)) {
      return "the run has no such game " + number;
    }
    return seen.add(number) ? null : "game " + number + " is there twice";
  }
}

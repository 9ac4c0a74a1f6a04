package kisen.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import kisen.error.BadInputException;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.io.FileContents;
import kisen.journal.Checkpoint;
import kisen.journal.JournalReader;
import kisen.journal.RelativePaths;
import kisen.report.JsonText;
import kisen.report.Summary;
import kisen.tournament.GameNumbers;
import kisen.tournament.Meeting;
import kisen.tournament.Schedule;
import kisen.tournament.Standings;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** A run as its journal has it. It needs no other file: neither the engines nor the book. */
public final class StoredRun implements AutoCloseable {
  /** The key that a saved report has for rating lists. */
  static final String MEETINGS = "meetings";

  private final JournalReader reader;
  private final RelativePaths paths;
  private final Checkpoint checkpoint;
  private final RunHeader header;

  /** Reads the header of a journal in format 1, which holds the typed arguments and no spec. */
  public interface Migration {
    Migration NONE =
        (reader, header) -> {
          throw new BadInputException(reader.path() + " has format 1, and needs the migration.");
        };

    RunHeader migrate(JournalReader reader, JsonNode header);
  }

  StoredRun(JournalReader reader, Migration migration) {
    this.reader = reader;
    paths = RelativePaths.of(reader.path());
    JsonNode line = reader.header();
    checkpoint = reader.lastCheckpoint();
    RunHeader first =
        line.path("format").asInt() == JournalReader.FORMAT
            ? reader.bind(line, RunHeader.class).loaded()
            : migration.migrate(reader, line);
    header = checkpoint.rounds() == 0 ? first : first.withRounds(checkpoint.rounds());
  }

  /** Opens a journal for reading, even one that is being written. */
  public static StoredRun open(Path journal, Migration migration) {
    JournalReader reader = JournalReader.open(journal);
    try {
      return new StoredRun(reader, migration);
    } catch (RuntimeException e) {
      reader.close();
      throw e;
    }
  }

  /** Refuses a file that is some run's journal, as it is the only record of that run. */
  public static void refuseAsOutput(Path file) {
    if (JournalReader.isJournal(file)) {
      throw new BadInputException(file + " is the journal of a run. Name another file.");
    }
  }

  /** Returns the header, with the rounds that a resume may have raised. */
  public RunHeader header() {
    return header;
  }

  public RunSpec spec() {
    return header.spec();
  }

  /** Reads all games, and sums them up. */
  public Summary summary() {
    return Summary.of(state().standings());
  }

  /** Reads all games. */
  public RunState state() {
    var state = new RunState(header);
    replay(state, note -> {});
    return state;
  }

  /** Returns the results as the run summed them up when it last stopped, if they are all. */
  @Nullable List<Meeting> savedMeetings() {
    JsonNode report = reader.savedReport();
    try {
      return report == null || !report.has(MEETINGS)
          ? null
          : List.of(JsonText.bind(report.get(MEETINGS), Meeting[].class));
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  /** Tells whether the book, and the engines' files but for the programs, are still the same. */
  public boolean hasSameInputs(String bookFingerprint) {
    var contents = new FileContents();
    for (RunHeader.Engine engine : header.engines()) {
      for (Fingerprint file : engine.files().stream().skip(1).toList()) {
        String content = Objects.requireNonNullElse(accepted(file.file()), file.content());
        if (!content.equals(Checkpoint.OWN_OUTPUT) && !content.equals(contents.of(file.file()))) {
          return false;
        }
      }
    }
    return spec().genfens() != null
        || checkpoint
            .accepted()
            .getOrDefault(Checkpoint.BOOK, header.book())
            .equals(bookFingerprint);
  }

  /** Gives a state all games, and what else it has to know of them. */
  public JournalReader.Scan replay(RunState state, Consumer<String> note) {
    noteChanges(checkpoint.accepted(), state.standings());
    state.setFailure(checkpoint.failure());
    return games(state::accept, note);
  }

  /** Passes on each game once, in the order that they finished. */
  public JournalReader.Scan games(Consumer<GameRecord> games, Consumer<String> note) {
    var seen = new GameNumbers();
    return noteLosses(reader.replay(game -> problem(game.pairing(), seen), games), note);
  }

  /** Does the same more quickly, for those who need of each ply only its move. */
  void skimGames(Consumer<GameRecord> games, Consumer<String> note) {
    var seen = new GameNumbers();
    noteLosses(reader.skim(game -> problem(game.pairing(), seen), games), note);
  }

  private JournalReader.Scan noteLosses(JournalReader.Scan replay, Consumer<String> note) {
    if (replay.isTorn()) {
      note.accept("The last line of " + reader.path() + " is not whole, and is left out.");
    }
    if (replay.hasZeros()) {
      note.accept(
          reader.path() + " has zeros, as a power cut leaves them. Those lines are left out.");
    }
    return replay;
  }

  /** Tells the standings of the files that {@code --allow-changes} took. */
  static void noteChanges(Map<String, String> accepted, Standings standings) {
    accepted.forEach(
        (file, content) -> {
          if (!content.equals(Checkpoint.OWN_OUTPUT)) {
            standings.addChangedFile(
                file.equals(Checkpoint.BOOK) ? "the book" : FilenameUtils.getName(file));
          }
        });
  }

  Checkpoint checkpoint() {
    return checkpoint;
  }

  /** Returns what the last checkpoint says of a file, or null if it is as the header has it. */
  @Nullable String accepted(Path file) {
    String latest = null;
    for (Map.Entry<String, String> entry : checkpoint.accepted().entrySet()) {
      Path named = paths.load(entry.getKey());
      // Format 1 has absolute paths, from where the run's folder was then.
      boolean hasMoved =
          header.format() == 1
              && file.startsWith(spec().folder())
              && named.endsWith(spec().folder().relativize(file));
      if (!entry.getKey().equals(Checkpoint.BOOK) && (named.equals(file) || hasMoved)) {
        latest = entry.getValue();
      }
    }
    return latest;
  }

  private @Nullable String problem(Pairing pairing, GameNumbers seen) {
    Schedule schedule = spec().match().schedule();
    long number = pairing.number();
    if (number < 1
        || number > schedule.games()
        || pairing.round() < 1
        || pairing.first() < 0
        || pairing.first() == pairing.second()
        || pairing.second() >= schedule.engines()) {
      return "the run has no such game " + number;
    }
    return seen.add(number) ? null : "game " + number + " is there twice";
  }

  @Override
  public void close() {
    reader.close();
  }
}

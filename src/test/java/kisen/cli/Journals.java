package kisen.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kisen.game.GameRecord;
import kisen.journal.Journal;
import kisen.journal.JournalReader;
import kisen.run.Fingerprint;
import kisen.run.RunHeader;
import kisen.run.RunSpec;
import kisen.tournament.Match;

/** Writes the journals of made-up runs. */
final class Journals {
  private Journals() {}

  /** Saves games under the spec that those flags give, with the match's names. */
  static void save(
      Path file,
      String typed,
      Match match,
      List<RunHeader.Engine> engines,
      String book,
      List<GameRecord> games) {
    var flags = new MatchFlags();
    List<String> arguments = Arena.words(typed);
    CommandRunner.parse(Commands.parser(flags), arguments);
    RunSpec spec = flags.builder(file.getParent(), match.clock).seed(1).build();
    var header =
        new RunHeader(
            JournalReader.FORMAT,
            "0",
            "%016x".formatted(file.getFileName().toString().hashCode()),
            match.clock,
            MatchFlags.rerun(arguments, spec),
            spec.withMatch(spec.match().withNames(match.names)),
            engines,
            book,
            match.bookSize,
            List.of());
    try (Journal journal = Objects.requireNonNull(Journal.tryCreate(file, spec.folder()))) {
      journal.writeHeader(header);
      games.forEach(journal::write);
    }
  }

  /** Returns an engine of files with those contents, by their paths. */
  static RunHeader.Engine engine(Map<String, String> files) {
    return new RunHeader.Engine(
        files.entrySet().stream()
            .map(
                file ->
                    new Fingerprint(
                        Path.of(file.getKey()), Fingerprint.Role.NETWORK, file.getValue()))
            .toList());
  }
}

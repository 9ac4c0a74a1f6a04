package kisen.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.List;
import kisen.error.BadInputException;
import kisen.journal.JournalReader;
import kisen.report.JsonText;

/**
 * A journal as a list of runs shows it.
 *
 * @param start of the run, or if that cannot be read, the journal's last change
 * @param report in the keys of a {@link RunReport}; if it cannot be read, an {@code error} instead
 */
public record RunListing(Path journal, Instant start, RunProgress progress, ObjectNode report) {
  /** How far the run is. */
  public enum RunProgress {
    RUNNING,
    STOPPED,
    COMPLETE,
    DAMAGED
  }

  /** Lists the journals in a folder, the last to start first. */
  public static List<RunListing> of(Path folder, StoredRun.Migration migration) {
    return RunFolder.journalsIn(folder).parallelStream()
        .map(journal -> read(journal, migration))
        .sorted(
            Comparator.comparing(RunListing::start).thenComparing(RunListing::journal).reversed())
        .toList();
  }

  public static RunListing read(Path journal, StoredRun.Migration migration) {
    boolean isRunning = false;
    try (JournalReader reader = JournalReader.open(journal)) {
      isRunning = reader.isInUse();
      JsonNode saved = reader.savedReport();
      ObjectNode report =
          saved instanceof ObjectNode whole
              ? whole.without(StoredRun.MEETINGS)
              : JsonText.tree(new StoredRun(reader, migration).state().report());
      RunProgress progress =
          report.path("complete").asBoolean() ? RunProgress.COMPLETE : RunProgress.STOPPED;
      Instant start = OffsetDateTime.parse(report.path("start").asText()).toInstant();
      return new RunListing(journal, start, isRunning ? RunProgress.RUNNING : progress, report);
    } catch (BadInputException | DateTimeParseException e) {
      return new RunListing(
          journal,
          Instant.ofEpochMilli(journal.toFile().lastModified()),
          isRunning && journal.toFile().length() == 0 ? RunProgress.RUNNING : RunProgress.DAMAGED,
          JsonNodeFactory.instance.objectNode().put("error", e.getMessage()));
    }
  }
}

package kisen.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.journal.Journal;
import kisen.journal.JournalReader;
import kisen.text.Times;

/** The folder that journals go to by default, and the files that lie beside a journal. */
public final class RunFolder {
  public static final String NAME = "kisen-runs";
  public static final String SUFFIX = ".jsonl";

  private RunFolder() {}

  public static Path in(Path folder) {
    return folder.resolve(NAME);
  }

  /** Creates a journal below that folder, named by the run's start. */
  static Journal create(Path folder, OffsetDateTime start) {
    Path runs = folder.resolve(NAME);
    Journal created = Journal.tryCreate(runs.resolve(Times.stamp(start) + SUFFIX), folder);
    for (int copy = 2; created == null; copy++) {
      created = Journal.tryCreate(runs.resolve(Times.stamp(start) + "_" + copy + SUFFIX), folder);
    }
    return created;
  }

  /** Keeps git from listing the default folder, if the journal lies in it. */
  static void hideFromGit(Path journal) {
    Path ignore = journal.resolveSibling(".gitignore");
    if (ignore.endsWith(Path.of(NAME, ".gitignore")) && !Files.exists(ignore)) {
      try {
        Files.writeString(ignore, "*\n");
      } catch (IOException e) {
        throw IoFailures.cannotWrite("the file", ignore, e);
      }
    }
  }

  static Path beside(Path journal, String suffix) {
    try {
      Path real = Files.isSymbolicLink(journal) ? journal.toRealPath() : journal;
      return real.resolveSibling(real.getFileName() + suffix);
    } catch (IOException e) {
      throw IoFailures.cannotRead("the journal", journal, e);
    }
  }

  /** Returns the journal below that folder whose run started last. */
  public static Path newest(Path folder) {
    return journalsIn(in(folder)).stream()
        .filter(journal -> journal.toFile().length() > 0)
        .map(journal -> Map.entry(startOf(journal.toFile()), journal))
        .max(Map.Entry.<Instant, Path>comparingByKey().thenComparing(Map.Entry.comparingByValue()))
        .orElseThrow(
            () -> new BadInputException("There is no journal in " + in(folder) + ". Name one."))
        .getValue();
  }

  /** Returns the journals right in a folder, by their names. A missing folder has none. */
  public static List<Path> journalsIn(Path runs) {
    File[] files =
        runs.toFile().listFiles(file -> file.getName().endsWith(SUFFIX) && file.isFile());
    return files == null ? List.of() : Arrays.stream(files).map(File::toPath).sorted().toList();
  }

  /** A damaged journal goes by its last change, so that it is named if it may be the newest. */
  private static Instant startOf(File journal) {
    try (JournalReader reader = JournalReader.open(journal.toPath())) {
      return OffsetDateTime.parse(reader.header().path("start").asText()).toInstant();
    } catch (BadInputException | DateTimeParseException e) {
      return Instant.ofEpochMilli(journal.lastModified());
    }
  }
}

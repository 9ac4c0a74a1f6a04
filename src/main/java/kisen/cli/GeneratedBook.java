package kisen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import kisen.book.Book;
import kisen.book.OpeningsConfig;
import kisen.datagen.Genfens;
import kisen.datagen.GenfensConfig;
import kisen.error.IoFailures;
import kisen.journal.Journal;
import kisen.tournament.TournamentConfig;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** The openings of {@code -genfens}, kept beside the journal so that a resume plays the same. */
final class GeneratedBook {
  /** Stands for the book in a configuration, which does not know where its journal lies. */
  static final OpeningsConfig PLACEHOLDER = at(Path.of("genfens"));

  private GeneratedBook() {}

  static OpeningsConfig beside(Path journal) {
    return at(journal.resolveSibling(journal.getFileName() + ".openings.epd"));
  }

  /** Asks the first engine for the openings, or returns null if that is interrupted. */
  static @Nullable Book generate(
      GenfensConfig genfens,
      TournamentConfig config,
      long seed,
      @Nullable Journal journal,
      Context context) {
    context.terminal().result("Generating " + genfens.count() + " openings with seed " + seed);
    context.terminal().flush();
    OpeningsConfig openings = journal != null ? beside(journal.path()) : at(temporaryFile());
    Path file = Objects.requireNonNull(openings.file());
    try {
      boolean finished =
          Genfens.generate(
              config.engines().get(0),
              genfens,
              seed,
              config.concurrency(),
              file,
              context.interrupt());
      return finished ? Book.load(openings) : null;
    } finally {
      if (journal == null) {
        FileUtils.deleteQuietly(file.toFile());
      }
    }
  }

  private static Path temporaryFile() {
    try {
      return Files.createTempFile("kisen-genfens", ".epd");
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the openings in", FileUtils.getTempDirectory().toPath(), e);
    }
  }

  private static OpeningsConfig at(Path file) {
    return new OpeningsConfig(
        file, OpeningsConfig.Format.LINES, OpeningsConfig.ALL_PLIES, false, 1);
  }
}

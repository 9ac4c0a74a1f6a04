package kisen.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeMap;
import java.util.function.LongFunction;
import kisen.book.Book;
import kisen.book.OpeningsConfig;
import kisen.datagen.Genfens;
import kisen.datagen.GenfensConfig;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.error.RunFailedException;
import kisen.tournament.Cores;
import kisen.tournament.StopSignal;
import kisen.tournament.TournamentConfig;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** The openings of {@code -genfens}, kept beside the journal so that a resume plays the same. */
final class GeneratedBook {
  private GeneratedBook() {}

  /** Stands for the book in a spec, which does not know where its journal lies. */
  static OpeningsConfig placeholder(Path folder) {
    return at(folder.resolve("genfens"));
  }

  static Path beside(Path journal) {
    return RunFolder.beside(journal, ".openings.epd");
  }

  /** Asks the first engine for the openings. */
  static Book generate(
      RunSpec spec, GenfensConfig genfens, @Nullable Path journal, RunOptions options) {
    options.observer.announce(
        "Generating " + genfens.count() + " openings with seed " + spec.seed());
    return generate(spec, genfens, spec.seed(), journal, options.stop);
  }

  /**
   * Returns the books that follow the first. They are not kept: a resume asks for its own again.
   */
  static LongFunction<Book> laterBooks(RunSpec spec, GenfensConfig genfens, StopSignal stop) {
    var recent = new TreeMap<Long, Book>();
    return pass -> {
      synchronized (recent) {
        // A slot may still ask for the one before.
        recent.headMap(pass - 1).clear();
        return recent.computeIfAbsent(
            pass, key -> generate(spec, genfens, spec.seed() + key * genfens.count(), null, stop));
      }
    };
  }

  private static Book generate(
      RunSpec spec, GenfensConfig genfens, long seed, @Nullable Path journal, StopSignal stop) {
    Path file = journal != null ? beside(journal) : temporaryFile();
    TournamentConfig match = spec.match();
    // The openings depend on the number of copies, and training data must not on -concurrency.
    int copies = spec.goal() instanceof Datagen ? Cores.physical() : match.likelySlots();
    try {
      if (!Genfens.generate(match.engines().get(0), genfens, seed, copies, file, stop)) {
        throw new RunFailedException("Interrupted while the openings were being made.");
      }
      return load(file, spec);
    } finally {
      if (journal == null) {
        FileUtils.deleteQuietly(file.toFile());
      }
    }
  }

  /** A refused book is removed, since it would stand in the way of the next try. */
  private static Book load(Path file, RunSpec spec) {
    try {
      return Book.load(at(file), spec.outputs()::checkOpening);
    } catch (BadInputException e) {
      FileUtils.deleteQuietly(file.toFile());
      throw e;
    }
  }

  private static Path temporaryFile() {
    try {
      return Files.createTempFile("kisen-genfens", ".epd");
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the openings in", FileUtils.getTempDirectory().toPath(), e);
    }
  }

  static OpeningsConfig at(Path file) {
    return new OpeningsConfig(
        file, OpeningsConfig.BookFormat.LINES, OpeningsConfig.ALL_PLIES, false, 1);
  }
}

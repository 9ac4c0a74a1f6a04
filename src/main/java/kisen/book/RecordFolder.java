package kisen.book;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import kisen.book.OpeningsConfig.BookFormat;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import org.jspecify.annotations.Nullable;

/** Finds the files of game records in and below a folder. */
final class RecordFolder {
  /** A file and what it holds. */
  record RecordPath(Path path, BookFormat format) {}

  /** A name in another encoding than the system's gives a text that leads to no file. */
  private record NamedPath(String name, Path path) {}

  private final @Nullable BookFormat wanted;
  private final List<RecordPath> found = new ArrayList<>();
  private final Set<Path> visited = new HashSet<>();

  private RecordFolder(@Nullable BookFormat wanted) {
    this.wanted = wanted;
  }

  /** Returns a folder's own files by name, and then those of each subfolder in the same way. */
  static List<RecordPath> list(Path folder, @Nullable BookFormat wanted) {
    var search = new RecordFolder(wanted);
    search.visit(folder);
    if (search.found.isEmpty()) {
      throw new BadInputException(
          "The book %s is a folder with no %s files. Name a file, or a folder of records."
              .formatted(folder, wanted == null ? "KIF, KI2, CSA, JKF or PGN" : wanted));
    }
    return search.found;
  }

  static BookFormat formatByName(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
      case ".pgn" -> BookFormat.PGN;
      case ".kif", ".kifu" -> BookFormat.KIF;
      case ".ki2", ".ki2u" -> BookFormat.KI2;
      case ".csa" -> BookFormat.CSA;
      case ".jkf" -> BookFormat.JKF;
      case ".json" -> name.endsWith(".jkf.json") ? BookFormat.JKF : BookFormat.LINES;
      default -> BookFormat.LINES;
    };
  }

  private void visit(Path folder) {
    var subfolders = new ArrayList<Path>();
    for (NamedPath entry : entries(folder)) {
      BookFormat format = formatOf(entry.name());
      boolean isRecord = format != BookFormat.LINES && (wanted == null || format == wanted);
      if (isRecord && Files.isRegularFile(entry.path())) {
        found.add(new RecordPath(entry.path(), format));
      } else if (Files.isDirectory(entry.path())) {
        subfolders.add(entry.path());
      } else if (isRecord) {
        throw new BadInputException(
            "The book " + entry.path() + " is a pipe, a device or a broken link. Remove it.");
      }
    }
    subfolders.forEach(this::visit);
  }

  /** A .json file may hold anything, so it counts only when JKF is asked for. */
  private BookFormat formatOf(String name) {
    boolean jkf = wanted == BookFormat.JKF && name.toLowerCase(Locale.ROOT).endsWith(".json");
    return jkf ? BookFormat.JKF : formatByName(name);
  }

  /**
   * Sorts by name as text, since paths sort differently on Windows. Hidden entries are left out,
   * and a folder that a link leads to again has none.
   */
  private List<NamedPath> entries(Path folder) {
    var entries = new ArrayList<NamedPath>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      if (visited.add(folder.toRealPath())) {
        stream.forEach(
            path -> entries.add(new NamedPath(String.valueOf(path.getFileName()), path)));
      }
    } catch (IOException e) {
      throw IoFailures.cannotRead("the book", folder, e);
    } catch (DirectoryIteratorException e) {
      throw IoFailures.cannotRead("the book", folder, Objects.requireNonNull(e.getCause()));
    }
    entries.removeIf(entry -> entry.name().startsWith("."));
    entries.sort(comparing(NamedPath::name).thenComparing(NamedPath::path));
    return entries;
  }
}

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
import kisen.book.OpeningsConfig.Format;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import org.jspecify.annotations.Nullable;

/** Finds the files of game records in and below a folder. */
final class RecordFolder {
  /** A file and what it holds. */
  record RecordPath(Path path, Format format) {}

  /** A name in another encoding than the system's gives a text that leads to no file. */
  private record NamedPath(String name, Path path) {}

  private final @Nullable Format wanted;
  private final List<RecordPath> found = new ArrayList<>();
  private final Set<Path> visited = new HashSet<>();

  private RecordFolder(@Nullable Format wanted) {
    this.wanted = wanted;
  }

  /** Returns a folder's own files by name, and then those of each subfolder in the same way. */
  static List<RecordPath> list(Path folder, @Nullable Format wanted) {
    var search = new RecordFolder(wanted);
    search.visit(folder);
    if (search.found.isEmpty()) {
      throw new BadInputException(
          "The book %s is a folder with no %s files. Name a file, or a folder of records."
              .formatted(folder, wanted == null ? "KIF, KI2, CSA, JKF or PGN" : wanted));
    }
    return search.found;
  }

  static Format formatByName(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
      case ".pgn" -> Format.PGN;
      case ".kif", ".kifu" -> Format.KIF;
      case ".ki2", ".ki2u" -> Format.KI2;
      case ".csa" -> Format.CSA;
      case ".jkf" -> Format.JKF;
      case ".json" -> name.endsWith(".jkf.json") ? Format.JKF : Format.LINES;
      default -> Format.LINES;
    };
  }

  private void visit(Path folder) {
    var subfolders = new ArrayList<Path>();
    for (NamedPath entry : entries(folder)) {
      Format format = formatOf(entry.name());
      if (Files.isDirectory(entry.path())) {
        subfolders.add(entry.path());
      } else if (format != Format.LINES && (wanted == null || format == wanted)) {
        found.add(new RecordPath(entry.path(), format));
      }
    }
    subfolders.forEach(this::visit);
  }

  /** A .json file may hold anything, so it counts only when JKF is asked for. */
  private Format formatOf(String name) {
    boolean jkf = wanted == Format.JKF && name.toLowerCase(Locale.ROOT).endsWith(".json");
    return jkf ? Format.JKF : formatByName(name);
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

package kisen.book;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.Stream;
import kisen.book.OpeningsConfig.Format;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import org.jspecify.annotations.Nullable;

/** A file or folder of game records, seen as a book with one opening a line. */
final class RecordBook extends InputStream {
  private final Queue<Path> files;
  private final @Nullable Format format;
  private final int plies;
  private final Queue<Opening> openings = new ArrayDeque<>();
  private @Nullable RecordFile file;
  private Path current;
  private byte[] line = new byte[0];
  private int next;

  private RecordBook(Path book, @Nullable Format format, int plies) throws IOException {
    this.plies = plies;
    current = book;
    boolean folder = Files.isDirectory(book);
    files = new ArrayDeque<>(folder ? list(book, format) : List.of(book));
    this.format = folder ? null : format;
  }

  /** Tells whether a book is made of records, by its stated format or else by its name. */
  static boolean isOne(Path book, @Nullable Format format) {
    return format != null
        ? format != Format.LINES
        : formatByName(book) != Format.LINES || Files.isDirectory(book);
  }

  static Book load(Path book, OpeningsConfig config) throws IOException {
    try (var lines = new RecordBook(book, config.format(), config.plies())) {
      return new BookReader(book.toString(), config.plies(), false).read(lines);
    }
  }

  private static Format formatByName(Path file) {
    String name = name(file).toLowerCase(Locale.ROOT);
    return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
      case ".pgn" -> Format.PGN;
      case ".kif", ".kifu", ".ki2", ".ki2u" -> Format.KIF;
      case ".csa" -> Format.CSA;
      default -> Format.LINES;
    };
  }

  /** A name in another encoding than the system's gives a text that leads to no file. */
  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }

  /** Sorts by name as text, since paths sort differently on Windows. */
  private static List<Path> list(Path folder, @Nullable Format format) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> records =
          entries
              .filter(entry -> formatByName(entry) != Format.LINES)
              .filter(entry -> format == null || formatByName(entry) == format)
              .filter(entry -> !name(entry).startsWith("."))
              .sorted(comparing(RecordBook::name).thenComparing(naturalOrder()))
              .toList();
      if (records.isEmpty()) {
        throw new BadInputException(
            "The book %s is a folder with no %s files. Name a file, or a folder of records."
                .formatted(folder, format == null ? "KIF, CSA or PGN" : format));
      }
      return records;
    }
  }

  @Override
  public int read() {
    return fill() ? line[next++] : -1;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) {
    if (length > 0 && !fill()) {
      return -1;
    }
    int count = Math.min(length, line.length - next);
    System.arraycopy(line, next, bytes, offset, count);
    next += count;
    return count;
  }

  /** Makes sure that some of a line is left, unless all games are read. */
  private boolean fill() {
    if (next == line.length) {
      Opening opening = nextOpening();
      if (opening == null) {
        return false;
      }
      line = (opening.line() + "\n").getBytes(US_ASCII);
      next = 0;
    }
    return true;
  }

  private @Nullable Opening nextOpening() {
    try {
      while (openings.isEmpty() && (file != null || !files.isEmpty())) {
        if (file == null) {
          current = files.remove();
          Format held = Objects.requireNonNullElse(format, formatByName(current));
          file = new RecordFile(current, held, plies, openings::add);
        } else if (!file.advance()) {
          close();
        }
      }
      return openings.poll();
    } catch (IOException e) {
      throw IoFailures.cannotRead("the book", current, e);
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
      file = null;
    }
  }
}

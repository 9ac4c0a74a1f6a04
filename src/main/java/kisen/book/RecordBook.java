package kisen.book;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import kisen.book.OpeningsConfig.BookFormat;
import kisen.book.RecordFolder.RecordPath;
import kisen.error.IoFailures;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import org.jspecify.annotations.Nullable;

/** A file or folder of game records, seen as a book with one opening a line. */
final class RecordBook extends InputStream {
  private final Queue<RecordPath> files;
  private final int plies;
  private final Consumer<Position> check;
  private final Queue<Opening> openings = new ArrayDeque<>();
  private @Nullable RecordFile file;
  private Path current;
  private byte[] line = new byte[0];
  private int next;

  private RecordBook(Path book, @Nullable BookFormat format, int plies, Consumer<Position> check)
      throws IOException {
    this.plies = plies;
    this.check = check;
    current = book;
    if (Files.isDirectory(book)) {
      files = new ArrayDeque<>(RecordFolder.list(book, format));
    } else {
      BookReader.requireSize(book.toString(), Files.size(book));
      BookFormat held = Objects.requireNonNullElse(format, formatByName(book));
      files = new ArrayDeque<>(List.of(new RecordPath(book, held)));
    }
  }

  /** Tells whether a book is made of records, by its stated format or else by its name. */
  static boolean isOne(Path book, @Nullable BookFormat format) {
    return format != null
        ? format != BookFormat.LINES
        : formatByName(book) != BookFormat.LINES || Files.isDirectory(book);
  }

  static Book load(Path book, OpeningsConfig config, Consumer<Position> check) throws IOException {
    try (var lines = new RecordBook(book, config.format(), config.plies(), check)) {
      return new BookReader(book.toString(), config.plies(), null).read(lines);
    }
  }

  private static BookFormat formatByName(Path file) {
    return RecordFolder.formatByName(String.valueOf(file.getFileName()));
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
          RecordPath record = files.remove();
          current = record.path();
          file = new RecordFile(current, record.format(), plies, this::add);
        } else if (!file.advance()) {
          close();
        }
      }
      return openings.poll();
    } catch (IOException e) {
      throw IoFailures.cannotRead("the book", current, e);
    }
  }

  private void add(Opening opening) {
    check.accept(Sfen.parse(opening.sfen()));
    openings.add(opening);
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
      file = null;
    }
  }
}

package kisen.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.shogi.Handicap;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Checked openings in a fixed order. Thread-safe, and independent of its file once loaded. */
public final class Book {
  private static final String BUILT_IN = "/books/4moves_shogi.sfen.epd";

  private final List<BookChunk> chunks;

  /** The index of each chunk's first opening, and then the book's size. */
  private final int[] firstIndexes;

  private final int plies;
  private final String fingerprint;

  Book(List<BookChunk> chunks, int plies, String fingerprint) {
    this.chunks = List.copyOf(chunks);
    this.plies = plies;
    this.fingerprint = fingerprint;
    firstIndexes = new int[chunks.size() + 1];
    for (int i = 0; i < chunks.size(); i++) {
      firstIndexes[i + 1] = firstIndexes[i] + chunks.get(i).openings();
    }
  }

  /**
   * Reads a book and checks every line.
   *
   * @throws kisen.error.BadInputException if it cannot be read, or has a bad line or no opening
   */
  public static Book load(OpeningsConfig config) {
    return load(config, position -> {});
  }

  /**
   * Reads a book, and has any thread make a further check of where each opening starts.
   *
   * @param check throws {@link kisen.shogi.InvalidPositionException} to refuse the line
   */
  public static Book load(OpeningsConfig config, Consumer<Position> check) {
    Path file = config.file();
    if (file == null) {
      Handicap handicap = config.handicap();
      return handicap == null ? checked(builtIn(config), check) : of(handicap, check);
    }
    try {
      return RecordBook.isOne(file, config.format())
          ? RecordBook.load(file, config, check)
          : loadLines(file, config.plies(), check);
    } catch (IOException e) {
      throw IoFailures.cannotRead("the book", file, e);
    }
  }

  private static Book loadLines(Path file, int plies, Consumer<Position> check) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      BookReader.requireSize(file.toString(), Files.size(file));
      return new BookReader(file.toString(), plies, check).read(asUtf8(in));
    }
  }

  /** The lines of the built-in book are all of one kind. */
  private static Book checked(Book builtIn, Consumer<Position> check) {
    try {
      check.accept(Sfen.parse(builtIn.opening(0).sfen()));
      return builtIn;
    } catch (InvalidPositionException e) {
      throw new BadInputException(
          "The built-in book will not do: " + e.getMessage() + ". Name another with -openings.", e);
    }
  }

  private static Book of(Handicap handicap, Consumer<Position> check) {
    try {
      check.accept(Sfen.parse(handicap.sfen()));
      return new BookReader(handicap.englishName(), OpeningsConfig.ALL_PLIES, null)
          .read(new ByteArrayInputStream(handicap.sfen().getBytes(UTF_8)));
    } catch (InvalidPositionException e) {
      throw new BadInputException("-handicap " + handicap.englishName() + ": " + e.getMessage(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A test checks the lines of this one, so that each launch need not. */
  private static Book builtIn(OpeningsConfig config) {
    try (InputStream in = Objects.requireNonNull(Book.class.getResourceAsStream(BUILT_IN))) {
      return new BookReader(config.name(), config.plies(), null).read(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static InputStream asUtf8(InputStream raw) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(raw)
            .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE)
            .get();
    if (!in.hasBOM() || in.hasBOM(ByteOrderMark.UTF_8)) {
      return in;
    }
    var text = new InputStreamReader(in, in.getBOMCharsetName());
    return ReaderInputStream.builder().setReader(text).setCharset(UTF_8).get();
  }

  public int size() {
    return firstIndexes[chunks.size()];
  }

  /** Returns a short text that changes when the book's content does. */
  public String fingerprint() {
    return fingerprint;
  }

  /** Returns an opening by its place in the file, from 0. Do not interrupt the calling thread. */
  public Opening opening(int index) {
    int found = Arrays.binarySearch(firstIndexes, Objects.checkIndex(index, size()));
    int chunk = found >= 0 ? found : -found - 2;
    var parsed = new LineParser(chunks.get(chunk).line(index - firstIndexes[chunk]), plies);
    return new Opening(Sfen.format(parsed.start()), parsed.moves());
  }
}

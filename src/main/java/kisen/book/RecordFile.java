package kisen.book;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import kisen.book.OpeningsConfig.Format;
import kisen.error.BadInputException;
import kisen.shogi.InvalidPositionException;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyReader;

/** One open file of game records, which is read a line at a time. */
final class RecordFile implements Closeable {
  /** A PGN may have a whole game on one line, comments and all. */
  private static final int MAX_LINE_LENGTH = 4_000_000;

  private static final String KIF_ENCODINGS =
      " A KIF file is read as Shift_JIS, unless its name ends in .kifu, which means UTF-8.";

  private final Path path;
  private final Format format;
  private final RecordParser parser;
  private final BufferedReader lines;
  private long lineNumber;
  private long lineLength;
  private boolean hasGame;
  private boolean garbled;

  RecordFile(Path path, Format format, int plies, Consumer<Opening> openings) throws IOException {
    this.path = path;
    this.format = format;
    Consumer<Opening> counted = openings.andThen(opening -> hasGame = true);
    parser =
        switch (format) {
          case PGN -> new PgnParser(plies, counted);
          case KIF -> new KifParser(plies, counted);
          case CSA -> new CsaParser(plies, counted);
          case LINES -> throw new IllegalArgumentException("lines are no records");
        };
    BookReader.requireSize(path.toString(), Files.size(path));
    Charset unmarked = format == Format.KIF ? kifCharset(path) : UTF_8;
    BOMInputStream in = Book.withByteOrderMark(Files.newInputStream(path));
    Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : unmarked;
    lines = new BufferedReader(limited(new InputStreamReader(in, charset)));
  }

  /** The extension comes first, since a converted file keeps its old first line. */
  private static Charset kifCharset(Path path) throws IOException {
    String name = path.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".kifu") || name.endsWith(".ki2u")) {
      return UTF_8;
    }
    try (var in = Files.newInputStream(path)) {
      String head = new String(in.readNBytes(64), ISO_8859_1).toLowerCase(Locale.ROOT);
      return head.contains("encoding=utf-8") ? UTF_8 : Charset.forName("windows-31j");
    }
  }

  private Reader limited(Reader reader) {
    return new ProxyReader(reader) {
      @Override
      protected void afterRead(int count) {
        lineLength += count;
        if (lineLength > MAX_LINE_LENGTH) {
          throw new InvalidPositionException(
              "it is longer than " + MAX_LINE_LENGTH + " characters");
        }
      }
    };
  }

  /** Parses the next line, or ends the last game and returns false. */
  boolean advance() throws IOException {
    try {
      lineNumber++;
      lineLength = 0;
      String line = lines.readLine();
      if (line == null) {
        lineNumber--;
        end();
        return false;
      }
      garbled |= line.indexOf('\ufffd') >= 0;
      // Joining files leaves byte order marks between lines.
      String text = line.replace("\ufeff", "").strip();
      if (!text.isEmpty()) {
        parser.read(text);
      }
      return true;
    } catch (InvalidPositionException e) {
      throw refusal(
          ", line " + lineNumber + ": " + e.getMessage() + ".", "Correct or remove the game.");
    }
  }

  private void end() {
    parser.endFile();
    if (!hasGame) {
      throw refusal(" has no " + format + " game.", "If it has another format, give format=.");
    }
  }

  private BadInputException refusal(String fault, String remedy) {
    return new BadInputException(
        "The book "
            + path
            + fault
            + (garbled && format == Format.KIF ? KIF_ENCODINGS : " " + remedy));
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}

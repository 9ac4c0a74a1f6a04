package kisen.book;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import kisen.book.OpeningsConfig.BookFormat;
import kisen.error.BadInputException;
import kisen.shogi.InvalidPositionException;

/** One open file of game records, whose faults it words as refusals. */
final class RecordFile implements Closeable {
  private final Path path;
  private final BookFormat format;
  private final InputStream in;
  private final RecordReader reader;
  private boolean hasGame;

  RecordFile(Path path, BookFormat format, int plies, Consumer<Opening> openings)
      throws IOException {
    this.path = path;
    this.format = format;
    Consumer<Opening> counted = openings.andThen(opening -> hasGame = true);
    in = Files.newInputStream(path);
    try {
      RecordText text = RecordText.of(in, format);
      reader =
          switch (format) {
            case PGN -> new PgnParser(text, plies, counted);
            case KIF, KI2 -> new KifParser(text, plies, counted);
            case CSA -> new CsaParser(text, plies, counted);
            case JKF -> new JkfReader(text, plies, counted);
            case LINES -> throw new IllegalArgumentException("lines are no records");
          };
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /** Reads a little more, or ends the last game and returns false. */
  boolean advance() throws IOException {
    try {
      if (reader.advance()) {
        return true;
      }
    } catch (InvalidPositionException e) {
      String fault = String.valueOf(e.getMessage());
      String remedy =
          fault.indexOf('\ufffd') >= 0
              ? "The file is damaged or mixes encodings. Save it as UTF-8."
              : "Correct or remove the game.";
      throw refusal(", line " + reader.lineNumber() + ": " + fault + ". " + remedy);
    }
    if (!hasGame) {
      throw refusal(" has no " + format + " game. If it has another format, give format=.");
    }
    return false;
  }

  private BadInputException refusal(String fault) {
    return new BadInputException("The book " + path + fault);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}

package kisen.book;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kisen.notation.JapaneseMove;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.shogi.Square;
import kisen.text.Printable;

/** Reads JSON Kifu Format: one game, several end to end, or a list of them. */
final class JkfReader implements RecordReader {
  private static final JsonFactory JSON = new JsonFactory();

  /** A move and its line. It waits for the end of its game, since the start may come after it. */
  private record PendingMove(JapaneseMove move, int line) {}

  private final JsonParser parser;
  private final JkfValues values;
  private final int plies;
  private final Consumer<Opening> openings;

  /** The line of the position or move that is being checked, or 0 while the parser is at work. */
  private int checkedLine;

  JkfReader(RecordText text, int plies, Consumer<Opening> openings) throws IOException {
    parser =
        text.charset().equals(UTF_8)
            ? JSON.createParser(text.bytes())
            : JSON.createParser(new InputStreamReader(text.bytes(), text.charset()));
    values = new JkfValues(parser);
    this.plies = plies;
    this.openings = openings;
  }

  @Override
  public boolean advance() throws IOException {
    try {
      JsonToken token = parser.nextToken();
      if (token == null) {
        // The next file's parser then takes over this one's buffers and table of keys.
        parser.close();
      } else if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
        readGame();
      }
      return token != null;
    } catch (JsonProcessingException e) {
      checkedLine = parser.currentLocation().getLineNr();
      throw new InvalidPositionException(
          "not valid JSON: "
              + Printable.excerpt(
                  e.getOriginalMessage().split(" \\((start marker|for \\w+ starting)")[0]));
    }
  }

  @Override
  public long lineNumber() {
    return checkedLine > 0 ? checkedLine : currentLine();
  }

  private int currentLine() {
    return parser.currentTokenLocation().getLineNr();
  }

  private void readGame() throws IOException {
    int startLine = currentLine();
    Position start = null;
    List<PendingMove> moves = null;
    values.require(JsonToken.START_OBJECT, "a game");
    for (String key = values.nextKey(); key != null; key = values.nextKey()) {
      switch (key) {
        case "initial" -> {
          startLine = currentLine();
          start = new JkfStart(values).read();
        }
        case "moves" -> moves = readMoves();
        default -> values.skip();
      }
    }
    checkedLine = startLine;
    if (moves == null) {
      throw new InvalidPositionException("a JKF game has a list called \"moves\"");
    }
    var game = new MainLine(start == null ? NamedStarts.even() : start);
    boolean givesOrigins = false;
    for (PendingMove pending : moves) {
      checkedLine = pending.line();
      JapaneseMove move = pending.move();
      givesOrigins |= move.from() != Square.NONE;
      // Where origins are given, a move without one is a drop, even if a piece could go there.
      boolean drop = givesOrigins && move.from() == Square.NONE && move.words().isEmpty();
      game.play(drop ? move.asDrop() : move, move::toString);
    }
    checkedLine = 0;
    openings.accept(game.opening());
  }

  /** The first entry stands for the start and has no move. A special one ends the main line. */
  private List<PendingMove> readMoves() throws IOException {
    var moves = new ArrayList<PendingMove>();
    boolean over = false;
    values.require(JsonToken.START_ARRAY, "\"moves\"");
    while (values.nextElement()) {
      if (over || moves.size() >= plies) {
        values.skip();
        continue;
      }
      values.require(JsonToken.START_OBJECT, "an entry of \"moves\"");
      for (String key = values.nextKey(); key != null; key = values.nextKey()) {
        if (key.equals("move")) {
          int line = currentLine();
          moves.add(new PendingMove(readMove(), line));
        } else {
          over |= key.equals("special");
          values.skip();
        }
      }
    }
    return moves;
  }

  /** A file converted from KI2 may have a move's words in place of its origin. */
  private JapaneseMove readMove() throws IOException {
    Side side = null;
    PieceType type = null;
    int from = Square.NONE;
    int to = Square.NONE;
    String words = "";
    boolean same = false;
    boolean promotes = false;
    values.require(JsonToken.START_OBJECT, "\"move\"");
    for (String key = values.nextKey(); key != null; key = values.nextKey()) {
      switch (key) {
        case "color" -> side = values.side();
        case "piece" -> type = values.pieceType();
        case "from" -> from = values.square();
        case "to" -> to = values.square();
        case "relative" -> words = values.relativeWords();
        case "same" -> same = values.isTrue();
        case "promote" -> promotes = values.isTrue();
        default -> values.skip();
      }
    }
    if (type == null || (to == Square.NONE && !same)) {
      throw new InvalidPositionException("a move needs \"piece\", and \"to\" or \"same\"");
    }
    return new JapaneseMove(side, to, type, from, words, promotes);
  }
}

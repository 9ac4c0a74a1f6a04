package kisen.book;

import static kisen.book.RecordParser.quoted;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import kisen.notation.CsaNames;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.PieceType;
import kisen.shogi.Side;
import kisen.shogi.Square;
import org.jspecify.annotations.Nullable;

/** Reads the value that a JKF parser stands on. A wrong one is an InvalidPositionException. */
final class JkfValues {
  private static final String RELATIVE_LETTERS = "LCRUMDH";
  private static final String RELATIVE_WORDS = "左直右上寄引打";

  private final JsonParser parser;

  JkfValues(JsonParser parser) {
    this.parser = parser;
  }

  void require(JsonToken opening, String what) {
    if (parser.currentToken() != opening) {
      throw new InvalidPositionException(
          what + " must be " + (opening == JsonToken.START_ARRAY ? "a list" : "an object"));
    }
  }

  /** Moves to an object's next value that is not null. Returns its key, or null at the end. */
  @Nullable String nextKey() throws IOException {
    String key = parser.nextFieldName();
    while (key != null && parser.nextToken() == JsonToken.VALUE_NULL) {
      key = parser.nextFieldName();
    }
    return key;
  }

  /** Moves to a list's next element, and tells whether there is one. */
  boolean nextElement() throws IOException {
    return parser.nextToken() != JsonToken.END_ARRAY;
  }

  void skip() throws IOException {
    parser.skipChildren();
  }

  String text() throws IOException {
    if (!parser.currentToken().isScalarValue()) {
      throw wrong("a string");
    }
    return parser.getText();
  }

  boolean isTrue() throws IOException {
    if (!parser.currentToken().isBoolean()) {
      throw wrong("true or false");
    }
    return parser.getBooleanValue();
  }

  int number(int least, int most) throws IOException {
    int number = parser.isExpectedNumberIntToken() ? parser.getIntValue() : least - 1;
    if (number < least || number > most) {
      throw wrong("a number from " + least + " to " + most);
    }
    return number;
  }

  /** The first versions of the format had true for sente. */
  Side side() throws IOException {
    boolean sente = parser.currentToken().isBoolean() ? isTrue() : number(0, 1) == 0;
    return sente ? Side.SENTE : Side.GOTE;
  }

  PieceType pieceType() throws IOException {
    return pieceType(text());
  }

  static PieceType pieceType(String name) {
    PieceType type = CsaNames.parsePiece(name);
    if (type == null) {
      throw new InvalidPositionException(quoted(name) + " is not a piece");
    }
    return type;
  }

  int square() throws IOException {
    int file = 0;
    int rank = 0;
    require(JsonToken.START_OBJECT, "a square");
    for (String key = nextKey(); key != null; key = nextKey()) {
      switch (key) {
        case "x" -> file = number(1, 9);
        case "y" -> rank = number(1, 9);
        default -> skip();
      }
    }
    if (file == 0 || rank == 0) {
      throw new InvalidPositionException("a square needs \"x\" and \"y\"");
    }
    return Square.of(file, rank);
  }

  /** Returns KI2's words for the letters of "relative". */
  String relativeWords() throws IOException {
    String letters = text();
    var words = new StringBuilder();
    for (int i = 0; i < letters.length(); i++) {
      int index = RELATIVE_LETTERS.indexOf(letters.charAt(i));
      if (index < 0) {
        throw wrong("letters of " + RELATIVE_LETTERS);
      }
      words.append(RELATIVE_WORDS.charAt(index));
    }
    return words.toString();
  }

  private InvalidPositionException wrong(String expected) throws IOException {
    return new InvalidPositionException(
        quoted(String.valueOf(parser.currentName())) + " must be " + expected);
  }
}

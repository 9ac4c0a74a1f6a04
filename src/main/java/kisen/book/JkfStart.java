package kisen.book;

import static com.fasterxml.jackson.core.JsonToken.START_ARRAY;
import static com.fasterxml.jackson.core.JsonToken.START_OBJECT;
import static kisen.book.RecordParser.quoted;

import java.io.IOException;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.PositionBuilder;
import kisen.shogi.Side;
import kisen.shogi.Square;

/** Reads the "initial" of one JKF game: a preset's name, or a board and hands. */
final class JkfStart {
  private final JkfValues values;
  private final PositionBuilder builder = new PositionBuilder();
  private Side toMove = Side.SENTE;
  private boolean hasBoard;

  JkfStart(JkfValues values) {
    this.values = values;
  }

  Position read() throws IOException {
    String preset = "OTHER";
    values.require(START_OBJECT, "\"initial\"");
    for (String key = values.nextKey(); key != null; key = values.nextKey()) {
      switch (key) {
        case "preset" -> preset = values.text();
        case "data" -> readData();
        default -> values.skip();
      }
    }
    if (hasBoard) {
      return builder.build(toMove, 1);
    }
    Position named = NamedStarts.ofJkf(preset);
    if (named == null) {
      throw new InvalidPositionException("the preset " + quoted(preset) + " needs a \"board\"");
    }
    return named;
  }

  private void readData() throws IOException {
    values.require(START_OBJECT, "\"data\"");
    for (String key = values.nextKey(); key != null; key = values.nextKey()) {
      switch (key) {
        case "color" -> toMove = values.side();
        case "board" -> readBoard();
        case "hands" -> readHands();
        default -> values.skip();
      }
    }
  }

  /** The board is a list of the files from 1, each a list of its squares from the top. */
  private void readBoard() throws IOException {
    hasBoard = true;
    values.require(START_ARRAY, "\"board\"");
    for (int file = 1; hasElement(file, 9, "\"board\""); file++) {
      values.require(START_ARRAY, "a file of the board");
      for (int rank = 1; hasElement(rank, 9, "a file of the board"); rank++) {
        readSquare(Square.of(file, rank));
      }
    }
  }

  private void readSquare(int square) throws IOException {
    Side side = null;
    PieceType type = null;
    values.require(START_OBJECT, "a square of the board");
    for (String key = values.nextKey(); key != null; key = values.nextKey()) {
      switch (key) {
        case "color" -> side = values.side();
        case "kind" -> type = values.pieceType();
        default -> values.skip();
      }
    }
    if (type != null) {
      if (side == null) {
        throw new InvalidPositionException("the piece on " + Square.name(square) + " has no color");
      }
      builder.put(new Piece(side, type), square);
    }
  }

  private void readHands() throws IOException {
    values.require(START_ARRAY, "\"hands\"");
    for (int hand = 1; hasElement(hand, 2, "\"hands\""); hand++) {
      values.require(START_OBJECT, "a hand");
      for (String key = values.nextKey(); key != null; key = values.nextKey()) {
        var piece = new Piece(hand == 1 ? Side.SENTE : Side.GOTE, JkfValues.pieceType(key));
        int count = values.number(0, PieceType.PAWN.inSet());
        if (count > 0) {
          builder.addToHand(piece, count);
        }
      }
    }
  }

  /** Moves to an element, counted from 1, of a list that must have just so many. */
  private boolean hasElement(int number, int length, String list) throws IOException {
    if (values.nextElement() != (number <= length)) {
      throw new InvalidPositionException(list + " must have " + length + " elements");
    }
    return number <= length;
  }
}

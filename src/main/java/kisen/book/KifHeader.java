package kisen.book;

import static kisen.book.RecordParser.quoted;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.notation.Kanji;
import kisen.shogi.Handicap;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.PositionBuilder;
import kisen.shogi.Side;
import kisen.shogi.Square;

/** Reads the first position of one KIF game: a handicap's name, or a diagram. */
final class KifHeader {
  private static final Pattern HAND = Pattern.compile("([先下後上])手の持ち?駒 *:(.*)");
  private static final Pattern HELD = Pattern.compile("(\\S)([一二三四五六七八九十]*)");
  private static final Pattern GOTE_MOVES = Pattern.compile("[後上]手番|手番 *: *[後上]手");
  private static final Pattern SQUARE = Pattern.compile("([vV]?)([^ ^])");

  private final PositionBuilder builder = new PositionBuilder();
  private String handicap = Handicap.EVEN.japaneseName();
  private Side toMove = Side.SENTE;
  private boolean hasDiagram;
  private int rows;

  /** Takes a line whose wide characters are made narrow, and tells if it was about the position. */
  boolean read(String line) {
    Matcher hand = line.startsWith("手の持", 1) ? HAND.matcher(line) : null;
    if (hand != null && hand.matches()) {
      readHand("先下".contains(hand.group(1)) ? Side.SENTE : Side.GOTE, hand.group(2));
    } else if (line.startsWith("|")) {
      readRow(line.substring(1, Math.max(1, line.lastIndexOf('|'))));
    } else if (line.startsWith("手合割")) {
      String name = line.substring(line.indexOf(':') + 1).strip();
      handicap = name.isEmpty() ? handicap : name;
    } else if (line.contains("手番") && GOTE_MOVES.matcher(line).matches()) {
      toMove = Side.GOTE;
    } else {
      return false;
    }
    return true;
  }

  private void readHand(Side side, String pieces) {
    for (Matcher held = HELD.matcher(pieces.replace("なし", "")); held.find(); ) {
      int count = held.group(2).isEmpty() ? 1 : Kanji.parseNumber(held.group(2));
      if (count == 0) {
        throw new InvalidPositionException(quoted(held.group(2)) + " is no count of pieces");
      }
      builder.addToHand(new Piece(side, piece(held.group(1))), count);
      hasDiagram = true;
    }
  }

  private void readRow(String squares) {
    hasDiagram = true;
    rows++;
    int file = 9;
    for (Matcher square = SQUARE.matcher(squares); square.find(); file--) {
      if (!square.group(2).equals("・") && file >= 1 && rows <= 9) {
        Side side = square.group(1).isEmpty() ? Side.SENTE : Side.GOTE;
        builder.put(new Piece(side, piece(square.group(2))), Square.of(file, rows));
      }
    }
    if (file != 0) {
      throw new InvalidPositionException("this row has " + (9 - file) + " squares, not 9");
    }
  }

  private static PieceType piece(String name) {
    PieceType type = Kanji.parsePiece(name);
    if (type == null) {
      throw new InvalidPositionException(quoted(name) + " is not a piece");
    }
    return type;
  }

  boolean hasDiagram() {
    return hasDiagram;
  }

  /** Returns the position. It can be asked for once. */
  Position position() {
    if (hasDiagram) {
      if (rows != 9) {
        throw new InvalidPositionException("the diagram has " + rows + " rows, not 9");
      }
      return builder.build(toMove, 1);
    }
    Position named = NamedStarts.ofKif(handicap);
    if (named == null) {
      throw new InvalidPositionException("the handicap " + quoted(handicap) + " needs a diagram");
    }
    return named;
  }
}

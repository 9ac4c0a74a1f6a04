package kisen.book;

import java.util.Arrays;
import java.util.function.Consumer;
import kisen.notation.CsaNames;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.PositionBuilder;
import kisen.shogi.Side;
import kisen.shogi.Square;
import org.jspecify.annotations.Nullable;

/** Reads CSA records of any version. */
final class CsaParser extends RecordParser {
  /** A square and a piece, such as 82HI or 00FU. */
  private static final int PLACEMENT_LENGTH = 4;

  /** A line no longer than a move and its time has no room for another statement that counts. */
  private static final int MOVE_LENGTH = "+7776FU,".length();

  private static final int TIME_LENGTH = "T1234".length();

  private final @Nullable Piece[] board = new Piece[Square.COUNT];
  private PositionBuilder builder = new PositionBuilder();
  private @Nullable Side holderOfTheRest;
  private int rows;
  private boolean hasPosition;
  private @Nullable Side firstMover;

  CsaParser(RecordText text, int plies, Consumer<Opening> openings) {
    super(text, plies, openings);
  }

  @Override
  int neededBytes(RecordLineCursor line) {
    boolean skipped =
        switch (line.byteAt(0)) {
          case '\'' -> true;
          case 'T' -> line.length() <= TIME_LENGTH;
          case '+', '-' ->
              firstMover != null && isPastTheCut() && line.length() <= MOVE_LENGTH + TIME_LENGTH;
          default -> false;
        };
    return skipped ? 0 : line.length();
  }

  @Override
  void read(String line) {
    char first = line.charAt(0);
    if (first == '\'' || first == 'N' || first == '$') {
      return;
    }
    int comment = line.indexOf('\'');
    int limit = comment < 0 ? line.length() : comment;
    for (int start = 0; start < limit; ) {
      int comma = line.indexOf(',', start);
      int end = comma < 0 ? limit : Math.min(comma, limit);
      String statement = line.substring(start, end).strip();
      if (!statement.isEmpty()) {
        readStatement(statement);
      }
      start = end + 1;
    }
  }

  private void readStatement(String statement) {
    switch (statement.charAt(0)) {
      case 'V', '/', '%' -> endGame();
      case 'T' -> {}
      case 'P' -> {
        if (firstMover != null) {
          endGame();
        }
        hasPosition = true;
        readPosition(statement.replace(" ", "").replace("\t", ""));
      }
      case '+', '-' -> {
        if (statement.length() == 1) {
          firstMover = side(statement.charAt(0));
        } else if (!isPastTheCut()) {
          game().play(CsaNames.parse(game().position(), statement), () -> statement);
        }
      }
      default -> throw notCsa(statement);
    }
  }

  private void readPosition(String line) {
    char kind = line.length() > 1 ? line.charAt(1) : ' ';
    if (kind >= '1' && kind <= '9') {
      readRow(kind - '0', line);
      return;
    }
    if ("I+-".indexOf(kind) < 0 || line.length() % PLACEMENT_LENGTH != 2) {
      throw notCsa(line);
    }
    if (kind == 'I') {
      Arrays.setAll(board, NamedStarts.even()::pieceAt);
    }
    for (int i = 2; i < line.length(); i += PLACEMENT_LENGTH) {
      String placement = line.substring(i, i + PLACEMENT_LENGTH);
      if (kind != 'I' && placement.equals("00AL")) {
        holderOfTheRest = side(kind);
        continue;
      }
      int square = CsaNames.parseSquare(placement, 0);
      PieceType type = CsaNames.parsePiece(placement.substring(2));
      if (type == null || (square == Square.NONE && (kind == 'I' || !placement.startsWith("00")))) {
        throw new InvalidPositionException(quoted(placement) + " is not a square and a piece");
      }
      if (square == Square.NONE) {
        builder.addToHand(new Piece(side(kind), type), 1);
      } else {
        board[square] = kind == 'I' ? null : new Piece(side(kind), type);
      }
    }
  }

  /** Reads a row that has lost its spaces, so that an empty square is a lone star. */
  private void readRow(int rank, String line) {
    int at = 2;
    for (int file = 9; file >= 1; file--) {
      if (line.startsWith("*", at)) {
        at++;
        continue;
      }
      PieceType type =
          at + 3 <= line.length() ? CsaNames.parsePiece(line.substring(at + 1, at + 3)) : null;
      if (type == null || "+-".indexOf(line.charAt(at)) < 0) {
        throw new InvalidPositionException("file " + file + " of this row is no piece and no star");
      }
      board[Square.of(file, rank)] = new Piece(side(line.charAt(at)), type);
      at += 3;
    }
    if (at < line.length()) {
      throw new InvalidPositionException("this row has more than 9 squares");
    }
    rows++;
  }

  private static Side side(char sign) {
    return sign == CsaNames.sign(Side.SENTE) ? Side.SENTE : Side.GOTE;
  }

  private static InvalidPositionException notCsa(String statement) {
    return new InvalidPositionException(quoted(statement) + " is no CSA statement");
  }

  @Override
  boolean inGame() {
    return hasPosition;
  }

  @Override
  Position start() {
    if (!hasPosition || firstMover == null) {
      throw new InvalidPositionException("a game must start with a position, and then + or -");
    }
    if (rows != 0 && rows != 9) {
      throw new InvalidPositionException("the board has " + rows + " rows, not 9");
    }
    for (int square = 0; square < Square.COUNT; square++) {
      Piece piece = board[square];
      if (piece != null) {
        builder.put(piece, square);
      }
    }
    if (holderOfTheRest != null) {
      builder.addRestToHand(holderOfTheRest);
    }
    return builder.build(firstMover, 1);
  }

  @Override
  void reset() {
    Arrays.fill(board, null);
    builder = new PositionBuilder();
    holderOfTheRest = null;
    rows = 0;
    hasPosition = false;
    firstMover = null;
  }
}

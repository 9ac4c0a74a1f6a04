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

  private final @Nullable Piece[] board = new Piece[Square.COUNT];
  private PositionBuilder builder = new PositionBuilder();
  private int rows;
  private boolean hasPosition;
  private @Nullable Side firstMover;

  CsaParser(int plies, Consumer<Opening> openings) {
    super(plies, openings);
  }

  @Override
  void read(String line) {
    if ("'N$".indexOf(line.charAt(0)) >= 0) {
      return;
    }
    int comment = line.indexOf('\'');
    for (String statement : (comment < 0 ? line : line.substring(0, comment)).split(",")) {
      if (!statement.isBlank()) {
        readStatement(statement.strip());
      }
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
        if (statement.length() > 1) {
          play(statement);
        } else {
          firstMover = side(statement.charAt(0));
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
      Arrays.setAll(board, Position.start()::pieceAt);
    }
    for (int i = 2; i < line.length(); i += PLACEMENT_LENGTH) {
      String placement = line.substring(i, i + PLACEMENT_LENGTH);
      int square = CsaNames.parseSquare(placement);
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
  int parse(Position before, String name) {
    return CsaNames.parse(before, name);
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
    return builder.build(firstMover, 1);
  }

  @Override
  void reset() {
    Arrays.fill(board, null);
    builder = new PositionBuilder();
    rows = 0;
    hasPosition = false;
    firstMover = null;
  }
}

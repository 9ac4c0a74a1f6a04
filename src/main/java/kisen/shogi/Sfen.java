package kisen.shogi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.StringTokenizer;

/** Reads and writes positions as {@code <board> <b|w> <hands> <move number>}. */
public final class Sfen {
  /** The start of an even game. */
  public static final String START =
      "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";

  /** High enough for any game, and low enough that playing on cannot overflow. */
  private static final int MAX_MOVE_NUMBER = 1_000_000;

  private static final int FILE_STEP = 9;
  private static final byte[] PIECE_BY_LETTER = new byte[256];

  /** How far a letter or digit moves the square number on along a rank. */
  private static final byte[] STEP_BY_LETTER = new byte[256];

  static {
    for (int type = PieceCodes.PAWN; type <= PieceCodes.KING; type++) {
      char letter = PieceType.of(type).letter();
      PIECE_BY_LETTER[letter] = (byte) PieceCodes.piece(0, type);
      PIECE_BY_LETTER[Character.toLowerCase(letter)] = (byte) PieceCodes.piece(1, type);
      STEP_BY_LETTER[letter] = FILE_STEP;
      STEP_BY_LETTER[Character.toLowerCase(letter)] = FILE_STEP;
    }
    for (int gap = 1; gap <= 9; gap++) {
      STEP_BY_LETTER['0' + gap] = (byte) (gap * FILE_STEP);
    }
  }

  private Sfen() {}

  /**
   * Reads an SFEN. A missing move number is 1, and the hands may be in any order.
   *
   * @throws InvalidPositionException if the text is malformed or the position impossible
   */
  public static Position parse(String sfen) {
    var fields = new StringTokenizer(sfen.strip());
    if (fields.countTokens() < 3 || fields.countTokens() > 4) {
      throw new InvalidPositionException(
          "an SFEN has a board, b or w, the hands and a move number");
    }
    byte[] board = fields.nextToken().getBytes(UTF_8);
    Side toMove =
        switch (fields.nextToken()) {
          case "b" -> Side.SENTE;
          case "w" -> Side.GOTE;
          default -> throw new InvalidPositionException("the side to move must be b or w");
        };
    byte[] hands = fields.nextToken().getBytes(UTF_8);
    byte[] number = (fields.hasMoreTokens() ? fields.nextToken() : "1").getBytes(UTF_8);
    var builder = new PositionBuilder();
    readBoard(board, 0, board.length, builder);
    readHands(hands, 0, hands.length, builder);
    return builder.build(toMove, moveNumber(number, 0, number.length));
  }

  /** Reads a board from the UTF-8 text between two offsets, for callers that split the fields. */
  public static void readBoard(byte[] text, int start, int end, PositionBuilder builder) {
    var placings = new short[Square.COUNT + 1];
    int count = 0;
    int rank = 1;
    int square = Square.of(9, rank);
    for (int i = start; i < end; i++) {
      int letter = text[i] & 0xff;
      int piece = PIECE_BY_LETTER[letter];
      int step = STEP_BY_LETTER[letter];
      if (step == 0) {
        if (letter == '/') {
          requireFull(rank, square);
          if (++rank > 9) {
            throw new InvalidPositionException("the board has more than 9 ranks");
          }
          square = Square.of(9, rank);
          continue;
        }
        piece = letter == '+' && i + 1 < end ? promoted(text, ++i) : piece(text, i);
        step = FILE_STEP;
      }
      if (square < 0) {
        throw new InvalidPositionException("rank " + rank + " has more than 9 squares");
      }
      // A gap is noted too, and then overwritten: a branch here would often be mispredicted.
      placings[count] = PositionBuilder.placing(piece, square);
      count += Integer.signum(piece);
      square -= step;
    }
    if (rank != 9) {
      throw new InvalidPositionException("the board has " + rank + " ranks, not 9");
    }
    requireFull(rank, square);
    builder.put(placings, count);
  }

  private static void requireFull(int rank, int nextSquare) {
    int distance = Square.of(9, rank) - nextSquare;
    if (distance != 9 * FILE_STEP) {
      throw wrongWidth(rank, distance / FILE_STEP);
    }
  }

  private static InvalidPositionException wrongWidth(int rank, int squares) {
    return new InvalidPositionException("rank " + rank + " has " + squares + " squares, not 9");
  }

  /** Like {@link #readBoard}, for the hands. */
  public static void readHands(byte[] text, int start, int end, PositionBuilder builder) {
    if (end == start + 1 && text[start] == '-') {
      return;
    }
    for (int i = start; i < end; i++) {
      int digits = 0;
      int count = 0;
      for (; i < end && isDigit(text[i]) && digits < 3; i++, digits++) {
        count = 10 * count + text[i] - '0';
      }
      if (i == end || digits > 2 || (digits > 0 && count == 0)) {
        throw new InvalidPositionException(
            "a count in the hands must be from 1 to 18 and stand before a piece");
      }
      builder.addToHand(piece(text, i), Math.max(1, count));
    }
  }

  /** Reads a move number. Some books count from 0, which is read as 1. */
  public static int moveNumber(byte[] text, int start, int end) {
    int number = start == end ? -1 : 0;
    for (int i = start; i < end && number >= 0; i++) {
      number = isDigit(text[i]) && number <= MAX_MOVE_NUMBER ? 10 * number + text[i] - '0' : -1;
    }
    return moveNumber(number);
  }

  /** Checks a move number that was worked out rather than read. */
  public static int moveNumber(int number) {
    if (number < 0 || number > MAX_MOVE_NUMBER) {
      throw new InvalidPositionException(
          "the move number must be a whole number up to " + MAX_MOVE_NUMBER);
    }
    return Math.max(1, number);
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static int piece(byte[] text, int at) {
    int piece = PIECE_BY_LETTER[text[at] & 0xff];
    if (piece == PieceCodes.EMPTY) {
      throw notAPiece(text, at);
    }
    return piece;
  }

  private static InvalidPositionException notAPiece(byte[] text, int at) {
    int letter = new String(text, at, text.length - at, UTF_8).codePointAt(0);
    return new InvalidPositionException("'" + Character.toString(letter) + "' is not a piece");
  }

  private static int promoted(byte[] text, int at) {
    int piece = piece(text, at);
    if (!PieceCodes.canPromote(PieceCodes.type(piece))) {
      throw new InvalidPositionException("'" + (char) text[at] + "' cannot be promoted");
    }
    return piece + PieceCodes.PROMOTED;
  }

  /** Writes the canonical SFEN: sente's hand first, each hand in the order RBGSNLP. */
  public static String format(Position position) {
    var sfen = new StringBuilder(96);
    for (int rank = 1; rank <= 9; rank++) {
      writeRank(position.board, rank, sfen);
      sfen.append(rank < 9 ? '/' : ' ');
    }
    sfen.append(position.sideToMove() == Side.SENTE ? "b " : "w ");
    int handsStart = sfen.length();
    for (int side = 0; side < 2; side++) {
      for (PieceType type : PieceType.IN_HAND) {
        int piece = PieceCodes.piece(side, type.code());
        if (position.hands[piece] > 1) {
          sfen.append(position.hands[piece]);
        }
        if (position.hands[piece] > 0) {
          writePiece(piece, sfen);
        }
      }
    }
    sfen.append(sfen.length() == handsStart ? "- " : " ");
    return sfen.append(position.moveNumber()).toString();
  }

  /** Writes Fairy-Stockfish's FEN, in which sente is {@code w} and two plies make a move. */
  public static String formatFairy(Position position) {
    String sfen = format(position);
    var fen = new StringBuilder().append(sfen, 0, sfen.indexOf(' ')).append('[');
    for (Side side : Side.values()) {
      for (PieceType type : PieceType.IN_HAND) {
        fen.append(String.valueOf(type.letter(side)).repeat(position.inHand(side, type)));
      }
    }
    fen.append(position.sideToMove() == Side.SENTE ? "] w" : "] b");
    return fen.append(" - - 0 ").append((position.moveNumber() + 1) / 2).toString();
  }

  private static void writeRank(Board board, int rank, StringBuilder sfen) {
    int empty = 0;
    for (int file = 9; file >= 1; file--) {
      int piece = board.pieceAt(Square.of(file, rank));
      if (piece == PieceCodes.EMPTY) {
        empty++;
      }
      if (empty > 0 && (piece != PieceCodes.EMPTY || file == 1)) {
        sfen.append((char) ('0' + empty));
        empty = 0;
      }
      if (piece != PieceCodes.EMPTY) {
        writePiece(piece, sfen);
      }
    }
  }

  private static void writePiece(int piece, StringBuilder sfen) {
    PieceType type = PieceType.of(PieceCodes.type(piece));
    if (type.isPromoted()) {
      sfen.append('+');
    }
    sfen.append(type.letter(Piece.of(piece).side()));
  }
}

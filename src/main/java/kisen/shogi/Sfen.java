package kisen.shogi;

/** Reads and writes positions as {@code <board> <b|w> <hands> <move number>}. */
public final class Sfen {
  /** The start of an even game. */
  public static final String START =
      "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";

  /** High enough for any game, and low enough that playing on cannot overflow. */
  private static final int MAX_MOVE_NUMBER = 1_000_000;

  private static final byte[] PIECE_BY_LETTER = new byte[128];

  static {
    for (int type = Codes.PAWN; type <= Codes.KING; type++) {
      char letter = PieceType.of(type).letter();
      PIECE_BY_LETTER[letter] = (byte) Codes.piece(0, type);
      PIECE_BY_LETTER[Character.toLowerCase(letter)] = (byte) Codes.piece(1, type);
    }
  }

  private Sfen() {}

  /**
   * Reads an SFEN. A missing move number is 1, and the hands may be in any order.
   *
   * @throws InvalidPositionException if the text is malformed or the position impossible
   */
  public static Position parse(String sfen) {
    String[] fields = sfen.strip().split("\\s+", -1);
    if (fields.length < 3 || fields.length > 4) {
      throw new InvalidPositionException(
          "an SFEN has a board, b or w, the hands and a move number");
    }
    Side toMove =
        switch (fields[1]) {
          case "b" -> Side.SENTE;
          case "w" -> Side.GOTE;
          default -> throw new InvalidPositionException("the side to move must be b or w");
        };
    return parse(fields[0], toMove, fields[2], fields.length == 4 ? moveNumber(fields[3]) : 1);
  }

  /** Like {@link #parse(String)}, for fields that the caller has taken apart. */
  public static Position parse(String board, Side toMove, String hands, int moveNumber) {
    var builder = new PositionBuilder();
    readBoard(board, builder);
    if (!hands.equals("-")) {
      readHands(hands, builder);
    }
    return builder.build(toMove, moveNumber);
  }

  /** Reads a move number. Some books count from 0, which is read as 1. */
  public static int moveNumber(String text) {
    int number = text.isEmpty() ? -1 : 0;
    for (int i = 0; i < text.length() && number >= 0; i++) {
      char c = text.charAt(i);
      number = isDigit(c) && number <= MAX_MOVE_NUMBER ? 10 * number + c - '0' : -1;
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

  private static void readBoard(String text, PositionBuilder builder) {
    int rank = 1;
    int file = 9;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '/') {
        requireFull(rank++, file);
        file = 9;
      } else if (c >= '1' && c <= '9') {
        file -= c - '0';
      } else {
        int piece = c == '+' && i + 1 < text.length() ? promoted(text.charAt(++i)) : piece(c);
        if (file >= 1 && rank <= 9) {
          builder.put(piece, Square.of(file, rank));
        }
        file--;
      }
    }
    if (rank != 9) {
      throw new InvalidPositionException("the board has " + rank + " ranks, not 9");
    }
    requireFull(rank, file);
  }

  private static void requireFull(int rank, int filesLeft) {
    if (filesLeft != 0) {
      throw new InvalidPositionException(
          "rank " + rank + " has " + (9 - filesLeft) + " squares, not 9");
    }
  }

  private static void readHands(String text, PositionBuilder builder) {
    for (int i = 0; i < text.length(); i++) {
      int digits = 0;
      int count = 0;
      for (; i < text.length() && isDigit(text.charAt(i)) && digits < 3; i++, digits++) {
        count = 10 * count + text.charAt(i) - '0';
      }
      if (i == text.length() || digits > 2 || (digits > 0 && count == 0)) {
        throw new InvalidPositionException(
            "a count in the hands must be from 1 to 18 and stand before a piece");
      }
      builder.addToHand(piece(text.charAt(i)), Math.max(1, count));
    }
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static int piece(char letter) {
    int piece = letter < PIECE_BY_LETTER.length ? PIECE_BY_LETTER[letter] : Codes.EMPTY;
    if (piece == Codes.EMPTY) {
      throw new InvalidPositionException("'" + letter + "' is not a piece");
    }
    return piece;
  }

  private static int promoted(char letter) {
    int piece = piece(letter);
    if (!Codes.canPromote(Codes.type(piece))) {
      throw new InvalidPositionException("'" + letter + "' cannot be promoted");
    }
    return piece + Codes.PROMOTED;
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
        int piece = Codes.piece(side, type.code());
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

  private static void writeRank(Board board, int rank, StringBuilder sfen) {
    int empty = 0;
    for (int file = 9; file >= 1; file--) {
      int piece = board.pieceAt(Square.of(file, rank));
      if (piece == Codes.EMPTY) {
        empty++;
      }
      if (empty > 0 && (piece != Codes.EMPTY || file == 1)) {
        sfen.append((char) ('0' + empty));
        empty = 0;
      }
      if (piece != Codes.EMPTY) {
        writePiece(piece, sfen);
      }
    }
  }

  private static void writePiece(int piece, StringBuilder sfen) {
    PieceType type = PieceType.of(Codes.type(piece));
    if (type.isPromoted()) {
      sfen.append('+');
    }
    sfen.append(Codes.side(piece) == 0 ? type.letter() : Character.toLowerCase(type.letter()));
  }
}

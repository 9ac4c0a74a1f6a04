package kisen.shogi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/**
 * Moves as 16-bit numbers, in YaneuraOu's layout: the destination in bits 0 to 6, the origin or the
 * dropped type in bits 7 to 13, then a drop bit and a promotion bit.
 *
 * <p>A move that parses is only well formed. {@link Position#isLegal} says if it can be played.
 */
public final class Move {
  /** No move: what {@link #parse} returns for anything that is not one. */
  public static final int NONE = 0;

  /** The most bytes that {@link #write} needs. */
  public static final int MAX_TEXT_LENGTH = 5;

  static final int DROP = 1 << 14;
  static final int PROMOTION = 1 << 15;
  static final int ORIGIN_SHIFT = 7;

  private static final int SQUARE_MASK = 127;
  private static final String DROP_LETTERS = "PLNSBRG";

  private Move() {}

  public static int of(int from, int to, boolean promotes) {
    return to | from << ORIGIN_SHIFT | (promotes ? PROMOTION : 0);
  }

  public static int drop(PieceType type, int to) {
    return to | type.code() << ORIGIN_SHIFT | DROP;
  }

  public static int to(int move) {
    return move & SQUARE_MASK;
  }

  /** Returns the origin of a move that is not a drop. */
  public static int from(int move) {
    return move >> ORIGIN_SHIFT & SQUARE_MASK;
  }

  public static boolean isDrop(int move) {
    return (move & DROP) != 0;
  }

  public static boolean isPromotion(int move) {
    return (move & PROMOTION) != 0;
  }

  /** Returns the type that a drop places. */
  public static PieceType dropped(int move) {
    return PieceType.of(from(move));
  }

  /** Reads USI text such as {@code 7g7f}, {@code 8h2b+} or {@code P*5e}, or gives {@link #NONE}. */
  public static int parse(String usi) {
    byte[] text = usi.getBytes(ISO_8859_1);
    return parse(text, 0, text.length);
  }

  /** Like {@link #parse(String)}, for the bytes from {@code start} up to {@code end}. */
  public static int parse(byte[] text, int start, int end) {
    int length = end - start;
    boolean promotes = length == 5 && text[start + 4] == '+';
    if (length != 4 && !promotes) {
      return NONE;
    }
    int to = Square.parse(text[start + 2], text[start + 3]);
    if (to == Square.NONE) {
      return NONE;
    }
    if (text[start + 1] == '*') {
      int type = DROP_LETTERS.indexOf(text[start]) + 1;
      return type == 0 || promotes ? NONE : drop(PieceType.of(type), to);
    }
    int from = Square.parse(text[start], text[start + 1]);
    return from == Square.NONE || from == to ? NONE : of(from, to, promotes);
  }

  public static String toUsi(int move) {
    byte[] text = new byte[MAX_TEXT_LENGTH];
    return new String(text, 0, write(move, text, 0), ISO_8859_1);
  }

  /** Writes the USI text at {@code offset} and returns the offset after it. */
  public static int write(int move, byte[] text, int offset) {
    if (isDrop(move)) {
      text[offset] = (byte) DROP_LETTERS.charAt(from(move) - 1);
      text[offset + 1] = '*';
    } else {
      writeSquare(from(move), text, offset);
    }
    writeSquare(to(move), text, offset + 2);
    if (!isPromotion(move)) {
      return offset + 4;
    }
    text[offset + 4] = '+';
    return offset + 5;
  }

  private static void writeSquare(int square, byte[] text, int offset) {
    text[offset] = (byte) ('0' + Square.file(square));
    text[offset + 1] = (byte) ('a' - 1 + Square.rank(square));
  }
}

package kisen.training;

import java.util.List;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Side;

/**
 * The two ways to write a position in 256 bits.
 *
 * <p>Each piece has a code on the board, one in hand and one out of play. They are in writing
 * order, for each of {@link #TYPES}. A {@code c} is the bit for gote and a {@code p} the bit for a
 * promoted piece.
 */
enum PositionCode {
  /** YaneuraOu's PackedSfen. */
  PACKED_SFEN(
      "10pc 1100pc 1101pc 1110pc 11110c 111110pc 111111pc",
      "00c 1000c 1010c 1100c 1110c 111100c 111110c",
      "010 10010 10110 11010 11011 1111010 1111110"),

  /** Apery's HuffmanCodedPos. */
  HCP(
      "10cp 1100cp 1110cp 1101cp 11110c 111110cp 111111cp",
      "00c 1000c 1100c 1010c 1110c 111110c 111111c",
      "010 10010 11010 10110 10111 1111000 1111010");

  static final int BYTES = 32;

  static final List<PieceType> TYPES =
      List.of(
          PieceType.PAWN,
          PieceType.LANCE,
          PieceType.KNIGHT,
          PieceType.SILVER,
          PieceType.GOLD,
          PieceType.BISHOP,
          PieceType.ROOK);

  private final String onBoard;
  private final String inHand;
  private final String outOfPlay;

  /** Bits in writing order, the first in the lowest place. */
  record Code(long bits, int length) {}

  PositionCode(String onBoard, String inHand, String outOfPlay) {
    this.onBoard = onBoard;
    this.inHand = inHand;
    this.outOfPlay = outOfPlay;
  }

  Code onBoard(Piece piece) {
    return code(onBoard, piece);
  }

  Code inHand(Piece piece) {
    return code(inHand, piece);
  }

  Code outOfPlay(PieceType type) {
    return code(outOfPlay, new Piece(Side.SENTE, type));
  }

  private static Code code(String row, Piece piece) {
    String pattern = row.split(" ", -1)[TYPES.indexOf(piece.type().unpromoted())];
    long bits = 0;
    for (int i = 0; i < pattern.length(); i++) {
      char c = pattern.charAt(i);
      boolean set =
          c == '1'
              || (c == 'c' && piece.side() == Side.GOTE)
              || (c == 'p' && piece.type().isPromoted());
      bits |= set ? 1L << i : 0;
    }
    return new Code(bits, pattern.length());
  }
}

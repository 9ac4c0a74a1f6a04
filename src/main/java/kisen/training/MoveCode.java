package kisen.training;

import java.util.List;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.PieceType;
import kisen.shogi.Square;

/**
 * The three ways to write a move in 16 bits. Each has the destination in bits 0 to 6, and the
 * origin or the dropped piece in bits 7 to 13.
 */
enum MoveCode {
  YANEURAOU(1 << 15, 1 << 14, List.of(1, 2, 3, 4, 5, 6, 7)),
  APERY(1 << 14, 0, List.of(81, 82, 83, 84, 85, 86, 87)),

  /** As stoatformat reads it. Stoat wrote drops so until February 2026, and has not since. */
  STOAT(1 << 14, 1 << 15, List.of(0, 1, 2, 3, 5, 6, 4));

  private static final int ORIGIN_SHIFT = 7;
  private static final int SQUARE_MASK = 127;

  private final int promotionBit;
  private final int dropBit;

  /** What stands in place of the origin, in the order of {@link PieceType}. */
  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Integer> dropOrigins;

  MoveCode(int promotionBit, int dropBit, List<Integer> dropOrigins) {
    this.promotionBit = promotionBit;
    this.dropBit = dropBit;
    this.dropOrigins = dropOrigins;
  }

  int encode(int move) {
    boolean drops = Move.isDrop(move);
    int origin = drops ? dropOrigins.get(Move.dropped(move).ordinal()) : square(Move.from(move));
    return square(Move.to(move))
        | origin << ORIGIN_SHIFT
        | (drops ? dropBit : Move.isPromotion(move) ? promotionBit : 0);
  }

  /** Returns a well-formed move, or throws {@link InvalidPositionException}. */
  int decode(int code) {
    int to = code & SQUARE_MASK;
    int origin = code >> ORIGIN_SHIFT & SQUARE_MASK;
    int dropped = (code & dropBit) == dropBit ? dropOrigins.indexOf(origin) : -1;
    int move = Move.NONE;
    if (to < Square.COUNT && dropped >= 0) {
      move = Move.drop(PieceType.values()[dropped], square(to));
    } else if (to < Square.COUNT && origin < Square.COUNT && origin != to) {
      move = Move.of(square(origin), square(to), (code & promotionBit) != 0);
    }
    if (move == Move.NONE || encode(move) != code) {
      throw new InvalidPositionException("0x%04X is no move".formatted(code));
    }
    return move;
  }

  /** Stoat counts by rank from 9i. That mirrors the board, so the same step leads back. */
  private int square(int square) {
    return this == STOAT ? 9 * (9 - Square.rank(square)) + 9 - Square.file(square) : square;
  }
}

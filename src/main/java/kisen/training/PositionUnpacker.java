package kisen.training;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.PositionBuilder;
import kisen.shogi.Side;
import kisen.shogi.Square;
import kisen.training.PositionCode.Code;
import org.jspecify.annotations.Nullable;

/** Reads what {@link PositionPacker} writes. Not thread-safe. */
final class PositionUnpacker {
  private static final int BITS = 8 * PositionCode.BYTES;
  private static final int LONGEST_CODE = 8;
  private static final int LONGEST_RUN = 24;
  private static final int OTHER_SQUARES = Square.COUNT - 2;
  private static final Piece SENTE_KING = new Piece(Side.SENTE, PieceType.KING);
  private static final Piece GOTE_KING = new Piece(Side.GOTE, PieceType.KING);

  /** By the next bits, what they start with. */
  private final @Nullable Meaning[] onBoard = new Meaning[1 << LONGEST_CODE];

  private final @Nullable Meaning[] offBoard = new Meaning[1 << LONGEST_CODE];

  /** The board alone of a damaged record can run past its bytes, into these zeros. */
  private final byte[] bytes = new byte[3 * PositionCode.BYTES];

  private final ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  private int next;

  /** A code of that length, for a piece or else for an empty square or a piece out of play. */
  private record Meaning(@Nullable Piece piece, int length) {}

  PositionUnpacker(PositionCode code) {
    define(onBoard, new Code(0, 1), null);
    for (PieceType type : PositionCode.TYPES) {
      define(offBoard, code.outOfPlay(type), null);
      for (Side side : Side.values()) {
        var plain = new Piece(side, type);
        var promoted = new Piece(side, type.promoted());
        define(onBoard, code.onBoard(plain), plain);
        define(onBoard, code.onBoard(promoted), promoted);
        define(offBoard, code.inHand(plain), plain);
      }
    }
  }

  private static void define(@Nullable Meaning[] table, Code code, @Nullable Piece piece) {
    for (int bits = (int) code.bits(); bits < table.length; bits += 1 << code.length()) {
      table[bits] = new Meaning(piece, code.length());
    }
  }

  /** Takes the bytes of a position, for {@link #position} to make sense of. */
  void read(RecordInput in) throws IOException {
    in.bytes(bytes, PositionCode.BYTES);
  }

  /** Returns the position last read, or throws {@link InvalidPositionException}. */
  Position position(int moveNumber) {
    next = 0;
    var builder = new PositionBuilder();
    Side toMove = take(1) == 0 ? Side.SENTE : Side.GOTE;
    int senteKing = take(7);
    int goteKing = take(7);
    if (Math.max(senteKing, goteKing) >= Square.COUNT) {
      throw new InvalidPositionException("a king is not on the board");
    }
    builder.put(SENTE_KING, senteKing);
    builder.put(GOTE_KING, goteKing);
    readBoard(builder, Math.min(senteKing, goteKing), Math.max(senteKing, goteKing));
    while (next < BITS) {
      Piece piece = take(offBoard);
      if (piece != null) {
        builder.addToHand(piece, 1);
      }
    }
    if (next > BITS) {
      throw new InvalidPositionException("its pieces take more than 256 bits");
    }
    return builder.build(toMove, moveNumber);
  }

  /** The kings' squares have no code. A run of empty squares is a run of zeros, taken at once. */
  private void readBoard(PositionBuilder builder, int firstKing, int secondKing) {
    for (int index = 0; index < OTHER_SQUARES; index++) {
      int zeros = Integer.numberOfTrailingZeros(peek(LONGEST_RUN) | 1 << LONGEST_RUN);
      int empty = Math.min(zeros, OTHER_SQUARES - 1 - index);
      next += empty;
      index += empty;
      Piece piece = take(onBoard);
      if (piece != null) {
        int square = index < firstKing ? index : index + 1;
        builder.put(piece, square < secondKing ? square : square + 1);
      }
    }
  }

  private @Nullable Piece take(@Nullable Meaning[] table) {
    Meaning meaning = table[peek(LONGEST_CODE)];
    if (meaning == null) {
      throw new InvalidPositionException("bit " + next + " starts the code of no piece");
    }
    next += meaning.length();
    return meaning.piece();
  }

  private int take(int count) {
    int value = peek(count);
    next += count;
    return value;
  }

  private int peek(int count) {
    return (words.getInt(next >>> 3) >>> (next & 7)) & ((1 << count) - 1);
  }
}

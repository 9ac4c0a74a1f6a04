package kisen.training;

import kisen.shogi.Move;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.shogi.Square;
import kisen.text.Bytes;
import kisen.training.PositionCode.Code;
import org.jspecify.annotations.Nullable;

/**
 * Packs each position of a game into 256 bits: the mover, both kings, the other squares, the hands
 * and the pieces out of play. Not thread-safe.
 *
 * <p>A move changes at most two files and one count in hand. So the bits are kept in parts, one for
 * each file and each count, and only those are packed anew. No part can be longer than 62 bits.
 */
final class PositionPacker {
  private static final PieceType[] TYPES = PositionCode.TYPES.toArray(PieceType[]::new);

  private static final int FILES = 1;
  private static final int HANDS = FILES + 9;
  private static final int OUT_OF_PLAY = HANDS + 2 * TYPES.length;
  private static final int PARTS = OUT_OF_PLAY + TYPES.length;

  private static final Code EMPTY = new Code(0, 1);

  /** A king's square is given up front, and takes no bits among the others. */
  private static final Code KING = new Code(0, 0);

  /** Each is indexed by side and then by the ordinal of the type. */
  private final Code[][] onBoard = new Code[2][PieceType.values().length];

  private final Code[][] inHand = new Code[2][TYPES.length];
  private final Code[] outOfPlay = new Code[TYPES.length];

  /** The place in {@link #TYPES} of each type's ordinal. */
  private final int[] places = new int[TYPES.length];

  private final Code[] squares = new Code[Square.COUNT];
  private final long[] partBits = new long[PARTS];
  private final int[] partLengths = new int[PARTS];
  private Position position = Position.start();

  PositionPacker(PositionCode code) {
    for (int i = 0; i < TYPES.length; i++) {
      PieceType type = TYPES[i];
      places[type.ordinal()] = i;
      outOfPlay[type.ordinal()] = code.outOfPlay(type);
      for (Side side : Side.values()) {
        Code[] codes = onBoard[side.ordinal()];
        codes[type.promoted().ordinal()] = code.onBoard(new Piece(side, type.promoted()));
        codes[type.ordinal()] = code.onBoard(new Piece(side, type));
        codes[PieceType.KING.ordinal()] = KING;
        inHand[side.ordinal()][type.ordinal()] = code.inHand(new Piece(side, type));
      }
    }
  }

  /** Starts on a position that has both kings, which {@link #make} then plays on. */
  void start(Position start) {
    position = start;
    int[] standing = new int[PieceType.values().length];
    for (int square = 0; square < Square.COUNT; square++) {
      Piece piece = position.pieceAt(square);
      squares[square] = code(piece);
      if (piece != null) {
        standing[piece.type().unpromoted().ordinal()]++;
      }
    }
    for (int file = 1; file <= 9; file++) {
      packFile(file);
    }
    for (PieceType type : TYPES) {
      packHand(Side.SENTE, type);
      packHand(Side.GOTE, type);
      int held = position.inHand(Side.SENTE, type) + position.inHand(Side.GOTE, type);
      int missing = type.inSet() - standing[type.ordinal()] - held;
      repeat(OUT_OF_PLAY + places[type.ordinal()], outOfPlay[type.ordinal()], missing);
    }
  }

  void make(int move) {
    Side mover = position.sideToMove();
    int to = Move.to(move);
    Piece captured = position.pieceAt(to);
    position.make(move);
    squares[to] = code(position.pieceAt(to));
    if (Move.isDrop(move)) {
      packHand(mover, Move.dropped(move));
    } else {
      squares[Move.from(move)] = EMPTY;
      packFile(Square.file(Move.from(move)));
    }
    packFile(Square.file(to));
    if (captured != null) {
      packHand(mover, captured.type().unpromoted());
    }
  }

  void write(Bytes out) {
    partBits[0] =
        position.sideToMove().ordinal()
            | (position.king(Side.SENTE) << 1)
            | (position.king(Side.GOTE) << 8);
    partLengths[0] = 15;
    long word = 0;
    int used = 0;
    for (int part = 0; part < PARTS; part++) {
      long bits = partBits[part];
      word |= bits << used;
      used += partLengths[part];
      if (used >= Long.SIZE) {
        out.littleEndian(word, Long.BYTES);
        used -= Long.SIZE;
        word = bits >>> (partLengths[part] - used);
      }
    }
  }

  private Code code(@Nullable Piece piece) {
    return piece == null ? EMPTY : onBoard[piece.side().ordinal()][piece.type().ordinal()];
  }

  private void packFile(int file) {
    long bits = 0;
    int length = 0;
    for (int square = Square.of(file, 1), end = square + 9; square < end; square++) {
      bits |= squares[square].bits() << length;
      length += squares[square].length();
    }
    partBits[FILES + file - 1] = bits;
    partLengths[FILES + file - 1] = length;
  }

  private void packHand(Side side, PieceType type) {
    int part = HANDS + side.ordinal() * TYPES.length + places[type.ordinal()];
    repeat(part, inHand[side.ordinal()][type.ordinal()], position.inHand(side, type));
  }

  private void repeat(int part, Code code, int count) {
    long bits = 0;
    for (int i = 0; i < count; i++) {
      bits = (bits << code.length()) | code.bits();
    }
    partBits[part] = bits;
    partLengths[part] = count * code.length();
  }
}

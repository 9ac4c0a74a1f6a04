package kisen.shogi;

import java.util.ArrayList;
import java.util.List;

/** The pieces on the 81 squares, as bitboards and square by square, and what they attack. */
final class Board {
  /** The bitboard of all of a side's pieces has the index of type 0. */
  private static final int ANY = 0;

  /** For each piece, the one on whose bitboard it stands. */
  private static final int[] MOVES_AS = new int[PieceCodes.PIECES];

  private static final int[] HALF = new int[Square.COUNT];
  private static final long[] BIT = new long[Square.COUNT];

  static {
    for (int piece = 0; piece < PieceCodes.PIECES; piece++) {
      boolean asGold =
          PieceCodes.type(piece) > PieceCodes.KING && PieceCodes.type(piece) < PieceCodes.HORSE;
      MOVES_AS[piece] = asGold ? PieceCodes.piece(PieceCodes.side(piece), PieceCodes.GOLD) : piece;
    }
    for (int square = 0; square < Square.COUNT; square++) {
      HALF[square] = Bitboards.half(square);
      BIT[square] = Bitboards.square(HALF[square], square);
    }
  }

  private final byte[] squares = new byte[Square.COUNT + 1];

  /** One bitboard for each way of moving: tokins and their like are counted among the golds. */
  private final long[] bits = new long[2 * PieceCodes.PIECES];

  private final int[] kings = {Square.NONE, Square.NONE};

  Board copy() {
    var copy = new Board();
    System.arraycopy(squares, 0, copy.squares, 0, squares.length);
    System.arraycopy(bits, 0, copy.bits, 0, bits.length);
    System.arraycopy(kings, 0, copy.kings, 0, kings.length);
    return copy;
  }

  int pieceAt(int square) {
    return squares[square];
  }

  int king(int side) {
    return kings[side];
  }

  void put(int piece, int square) {
    squares[square] = (byte) piece;
    toggle(piece, square);
    if (PieceCodes.type(piece) == PieceCodes.KING) {
      kings[PieceCodes.side(piece)] = square;
    }
  }

  /** Lifts a piece and returns it. A lifted king must be put down again. */
  int take(int square) {
    int piece = squares[square];
    squares[square] = PieceCodes.EMPTY;
    toggle(piece, square);
    return piece;
  }

  /** Works from tables, since a big book is checked before the JVM has optimised anything. */
  private void toggle(int piece, int square) {
    toggle(bits, MOVES_AS[piece], square);
    toggle(bits, PieceCodes.piece(PieceCodes.side(piece), ANY), square);
  }

  private static void toggle(long[] bits, int piece, int square) {
    bits[2 * piece + HALF[square]] ^= BIT[square];
  }

  long pieces(int half, int side, int type) {
    return bits[2 * PieceCodes.piece(side, type) + half];
  }

  long pieces(int half, int side) {
    return pieces(half, side, ANY);
  }

  long occupied(int half) {
    return pieces(half, 0) | pieces(half, 1);
  }

  /** Tells whether a side attacks a square once the piece on {@code lifted} is out of the way. */
  boolean isAttacked(int square, int by, int lifted) {
    if ((steppersOn(0, square, by) | steppersOn(1, square, by)) != 0) {
      return true;
    }
    long occupied0 = occupied(0) & ~Bitboards.square(0, lifted);
    long occupied1 = occupied(1) & ~Bitboards.square(1, lifted);
    for (int half = 0; half < 2; half++) {
      for (long sliders = slidersFacing(half, square, by); sliders != 0; sliders &= sliders - 1) {
        int slider = Bitboards.lowest(half, sliders);
        if ((Bitboards.between(0, square, slider) & occupied0) == 0
            && (Bitboards.between(1, square, slider) & occupied1) == 0) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Returns a side's pieces that attack a square by one step or jump. A piece attacks the square
   * exactly when the opponent's piece of that type would attack it from there.
   */
  long steppersOn(int half, int square, int by) {
    long kingLike =
        pieces(half, by, PieceCodes.KING)
            | pieces(half, by, PieceCodes.HORSE)
            | pieces(half, by, PieceCodes.DRAGON);
    return (kingLike & Bitboards.steps(half, PieceCodes.KING, square))
        | steppersOn(half, square, by, PieceCodes.PAWN)
        | steppersOn(half, square, by, PieceCodes.KNIGHT)
        | steppersOn(half, square, by, PieceCodes.SILVER)
        | steppersOn(half, square, by, PieceCodes.GOLD);
  }

  private long steppersOn(int half, int square, int by, int type) {
    return pieces(half, by, type) & Bitboards.steps(half, PieceCodes.piece(by ^ 1, type), square);
  }

  /** Returns a side's sliders that would attack a square if nothing stood between. */
  long slidersFacing(int half, int square, int by) {
    long rooks = pieces(half, by, PieceCodes.ROOK) | pieces(half, by, PieceCodes.DRAGON);
    long bishops = pieces(half, by, PieceCodes.BISHOP) | pieces(half, by, PieceCodes.HORSE);
    long lances = pieces(half, by, PieceCodes.LANCE);
    return (rooks & Bitboards.slides(half, PieceCodes.ROOK, square))
        | (bishops & Bitboards.slides(half, PieceCodes.BISHOP, square))
        | (lances & Bitboards.slides(half, PieceCodes.piece(by ^ 1, PieceCodes.LANCE), square));
  }

  /** Tells whether the piece on one square attacks another. */
  boolean reaches(int from, int to) {
    int half = Bitboards.half(to);
    long target = Bitboards.square(half, to);
    int piece = squares[from];
    if ((Bitboards.steps(half, piece, from) & target) != 0) {
      return true;
    }
    return (Bitboards.slides(half, piece, from) & target) != 0
        && (Bitboards.between(0, from, to) & occupied(0)) == 0
        && (Bitboards.between(1, from, to) & occupied(1)) == 0;
  }

  /** Returns the squares from which a piece of just this kind attacks a square, lowest first. */
  List<Integer> squaresReaching(int piece, int to) {
    int mirrored = PieceCodes.piece(PieceCodes.side(piece) ^ 1, PieceCodes.type(piece));
    var found = new ArrayList<Integer>();
    for (int half = 0; half < 2; half++) {
      long near = Bitboards.steps(half, mirrored, to) | Bitboards.slides(half, mirrored, to);
      for (long left = near & bits[2 * MOVES_AS[piece] + half]; left != 0; left &= left - 1) {
        int from = Bitboards.lowest(half, left);
        if (squares[from] == piece && reaches(from, to)) {
          found.add(from);
        }
      }
    }
    return found;
  }

  boolean hasPawnOnFile(int side, int file) {
    int half = Bitboards.half(Square.of(file, 1));
    return (pieces(half, side, PieceCodes.PAWN) & Bitboards.file(half, file)) != 0;
  }
}

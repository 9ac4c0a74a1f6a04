package kisen.shogi;

/**
 * Sets of squares that never change.
 *
 * <p>A set is two {@code long}s, called halves: half 0 holds files 1 to 7 and half 1 holds files 8
 * and 9. No file straddles them, so a step along a file is a shift by one. Each table keeps the two
 * halves of an entry side by side.
 */
final class Bitboards {
  /** The square of bit 0 in half 1. */
  static final int HALF_SIZE = 63;

  /** Directions as sente sees them, in file and rank steps. Gote's forward is sente's back. */
  private static final int[][] DIRECTIONS = {
    {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}, {0, 1}, {1, 0}, {1, 1}, {1, -1}
  };

  /** The first four directions lead to lower square numbers, and these to higher ones. */
  static final int FIRST_RISING_DIRECTION = 4;

  private static final int ROW = Square.COUNT + 1;
  private static final int[] NO_DIRECTIONS = {};
  private static final int[][] LANCE_DIRECTIONS = {{0}, {4}};
  private static final int[] ROOK_DIRECTIONS = {0, 1, 4, 5};
  private static final int[] BISHOP_DIRECTIONS = {2, 3, 6, 7};

  private static final long[] SQUARES = new long[2 * ROW];
  private static final long[] STEPS = new long[2 * PieceCodes.PIECES * ROW];
  private static final long[] SLIDES = new long[2 * PieceCodes.PIECES * ROW];
  private static final long[] RAYS = new long[2 * DIRECTIONS.length * ROW];
  private static final long[] BETWEEN = new long[2 * ROW * ROW];
  private static final long[] RAY_THROUGH = new long[2 * ROW * ROW];
  private static final long[] FAR_RANKS = new long[2 * 2 * 10];
  private static final long[] DEAD_SQUARES = new long[2 * PieceCodes.PIECES];
  private static final long[] FILES = new long[2 * 10];

  static {
    for (int square = 0; square < Square.COUNT; square++) {
      SQUARES[2 * square + half(square)] = 1L << (square % HALF_SIZE);
      add(FILES, Square.file(square), square);
      for (Side side : Side.values()) {
        for (int ranks = Square.rankFor(side, square); ranks <= 9; ranks++) {
          add(FAR_RANKS, side.ordinal() * 10 + ranks, square);
        }
      }
    }
    for (int direction = 0; direction < DIRECTIONS.length; direction++) {
      for (int square = 0; square < Square.COUNT; square++) {
        traceRay(direction, square);
      }
    }
    for (int side = 0; side < 2; side++) {
      for (int type = PieceCodes.PAWN; type <= PieceCodes.DRAGON; type++) {
        traceMoves(PieceCodes.piece(side, type));
        int deadRanks = type == PieceCodes.KNIGHT ? 2 : type <= PieceCodes.LANCE ? 1 : 0;
        addAll(DEAD_SQUARES, PieceCodes.piece(side, type), FAR_RANKS, side * 10 + deadRanks);
      }
    }
  }

  private Bitboards() {}

  static int half(int square) {
    return square < HALF_SIZE ? 0 : 1;
  }

  /** Returns the lowest square among the bits of a half, which must not be empty. */
  static int lowest(int half, long bits) {
    return half * HALF_SIZE + Long.numberOfTrailingZeros(bits);
  }

  /** Cuts one half of a rising ray off after its first occupied square. */
  static long upToBlocker(long ray, long occupied) {
    long blockers = ray & occupied;
    return ray & (blockers ^ (blockers - 1));
  }

  /** Cuts one half of a falling ray off after its first occupied square. */
  static long downToBlocker(long ray, long occupied) {
    return ray & (Long.MIN_VALUE >> Long.numberOfLeadingZeros((ray & occupied) | 1));
  }

  static long square(int half, int square) {
    return SQUARES[2 * square + half];
  }

  /** Returns the squares that a piece reaches by one step or jump. */
  static long steps(int half, int piece, int square) {
    return STEPS[2 * (piece * ROW + square) + half];
  }

  /** Returns the squares that a piece reaches by sliding over an empty board. */
  static long slides(int half, int piece, int square) {
    return SLIDES[2 * (piece * ROW + square) + half];
  }

  /** Returns the squares from a square, which is left out, to the edge. */
  static long ray(int half, int direction, int square) {
    return RAYS[2 * (direction * ROW + square) + half];
  }

  /** Returns the squares strictly between two on one line, or none if they are not on one. */
  static long between(int half, int from, int to) {
    return BETWEEN[2 * (from * ROW + to) + half];
  }

  /** Returns the ray that leaves one square and passes through another. */
  static long rayThrough(int half, int from, int through) {
    return RAY_THROUGH[2 * (from * ROW + through) + half];
  }

  static long file(int half, int file) {
    return FILES[2 * file + half];
  }

  /** Returns the given number of ranks, counted from the one farthest from a side. */
  static long farRanks(int half, int side, int ranks) {
    return FAR_RANKS[2 * (side * 10 + ranks) + half];
  }

  static long board(int half) {
    return farRanks(half, 0, 9);
  }

  static long promotionZone(int half, int side) {
    return farRanks(half, side, 3);
  }

  /** Returns the squares from which a piece could never move again. */
  static long deadSquares(int half, int piece) {
    return DEAD_SQUARES[2 * piece + half];
  }

  static int[] slideDirections(int piece) {
    return switch (PieceCodes.type(piece)) {
      case PieceCodes.LANCE -> LANCE_DIRECTIONS[PieceCodes.side(piece)];
      case PieceCodes.BISHOP, PieceCodes.HORSE -> BISHOP_DIRECTIONS;
      case PieceCodes.ROOK, PieceCodes.DRAGON -> ROOK_DIRECTIONS;
      default -> NO_DIRECTIONS;
    };
  }

  private static int[][] senteSteps(int type) {
    return switch (type) {
      case PieceCodes.PAWN -> new int[][] {{0, -1}};
      case PieceCodes.KNIGHT -> new int[][] {{-1, -2}, {1, -2}};
      case PieceCodes.SILVER -> new int[][] {{-1, -1}, {0, -1}, {1, -1}, {-1, 1}, {1, 1}};
      case PieceCodes.LANCE, PieceCodes.BISHOP, PieceCodes.ROOK -> new int[][] {};
      case PieceCodes.KING, PieceCodes.HORSE, PieceCodes.DRAGON -> DIRECTIONS;
      default -> new int[][] {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}};
    };
  }

  private static void traceRay(int direction, int from) {
    int[] step = DIRECTIONS[direction];
    int ray = direction * ROW + from;
    for (int to = next(from, step[0], step[1]); to != Square.NONE; ) {
      addAll(BETWEEN, from * ROW + to, RAYS, ray);
      add(RAYS, ray, to);
      to = next(to, step[0], step[1]);
    }
    for (int to = next(from, step[0], step[1]); to != Square.NONE; ) {
      addAll(RAY_THROUGH, from * ROW + to, RAYS, ray);
      to = next(to, step[0], step[1]);
    }
  }

  private static void traceMoves(int piece) {
    int forward = PieceCodes.side(piece) == 0 ? 1 : -1;
    int[][] steps = senteSteps(PieceCodes.type(piece));
    for (int from = 0; from < Square.COUNT; from++) {
      for (int[] step : steps) {
        add(STEPS, piece * ROW + from, next(from, step[0], forward * step[1]));
      }
      for (int direction : slideDirections(piece)) {
        addAll(SLIDES, piece * ROW + from, RAYS, direction * ROW + from);
      }
    }
  }

  private static int next(int square, int fileStep, int rankStep) {
    int file = Square.file(square) + fileStep;
    int rank = Square.rank(square) + rankStep;
    return file < 1 || file > 9 || rank < 1 || rank > 9 ? Square.NONE : Square.of(file, rank);
  }

  private static void add(long[] table, int entry, int square) {
    addAll(table, entry, SQUARES, square);
  }

  private static void addAll(long[] table, int entry, long[] source, int sourceEntry) {
    table[2 * entry] |= source[2 * sourceEntry];
    table[2 * entry + 1] |= source[2 * sourceEntry + 1];
  }
}

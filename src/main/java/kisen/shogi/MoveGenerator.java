package kisen.shogi;

import org.jspecify.annotations.Nullable;

/**
 * Finds the legal moves of one position. Checks and pins are worked out first and become masks, so
 * no move has to be tried, apart from a pawn drop that gives check.
 */
final class MoveGenerator {
  /** The square on rank i of each file of half 0. */
  private static final long RANK_I = 0x4020100804020100L;

  private final Position position;
  private final Board board;
  private final int us;
  private final int king;
  private final long occupied0;
  private final long occupied1;

  /** Where the moves go, or null if they are only counted, a set of destinations at a time. */
  private final int @Nullable [] moves;

  /** The count at which the search may stop. */
  private final int enough;

  private int count;

  /** The squares on which a piece other than the king may land, by half. */
  private long targets0;

  private long targets1;
  private long pinned0;
  private long pinned1;

  private MoveGenerator(Position position, int @Nullable [] moves, int enough) {
    this.enough = enough;
    this.position = position;
    this.moves = moves;
    board = position.board;
    us = position.side;
    king = board.king(us);
    occupied0 = board.occupied(0);
    occupied1 = board.occupied(1);
  }

  static void all(Position position, MoveList list) {
    list.size = new MoveGenerator(position, list.moves, Integer.MAX_VALUE).generate();
  }

  static int count(Position position) {
    return new MoveGenerator(position, null, Integer.MAX_VALUE).generate();
  }

  static boolean any(Position position) {
    return new MoveGenerator(position, null, 1).generate() > 0;
  }

  private int generate() {
    findChecksAndPins();
    for (int half = 0; half < 2 && wantsMore(); half++) {
      addPawnMoves(half);
      long freePawns = board.pieces(half, us, PieceCodes.PAWN) & ~pinned(half);
      long others = board.pieces(half, us) & ~freePawns & ~Bitboards.square(half, king);
      for (; others != 0 && wantsMore(); others &= others - 1) {
        addPieceMoves(Bitboards.lowest(half, others), (others & -others & pinned(half)) != 0);
      }
    }
    for (int half = 0; half < 2 && wantsMore(); half++) {
      addKingMoves(half);
      addDrops(half);
    }
    return count;
  }

  private boolean wantsMore() {
    return count < enough;
  }

  private long targets(int half) {
    return half == 0 ? targets0 : targets1;
  }

  private long pinned(int half) {
    return half == 0 ? pinned0 : pinned1;
  }

  private void findChecksAndPins() {
    targets0 = Bitboards.board(0) & ~board.pieces(0, us);
    targets1 = Bitboards.board(1) & ~board.pieces(1, us);
    for (int half = 0; half < 2; half++) {
      for (long bits = board.steppersOn(half, king, us ^ 1); bits != 0; bits &= bits - 1) {
        answerCheckFrom(Bitboards.lowest(half, bits));
      }
      for (long bits = board.slidersFacing(half, king, us ^ 1); bits != 0; bits &= bits - 1) {
        int slider = Bitboards.lowest(half, bits);
        long shields0 = Bitboards.between(0, king, slider) & occupied0;
        long shields1 = Bitboards.between(1, king, slider) & occupied1;
        int shields = Long.bitCount(shields0) + Long.bitCount(shields1);
        if (shields == 0) {
          answerCheckFrom(slider);
        } else if (shields == 1) {
          pinned0 |= shields0;
          pinned1 |= shields1;
        }
      }
    }
  }

  /** A check must be captured or blocked. No square does that for two, so the king must move. */
  private void answerCheckFrom(int checker) {
    targets0 &= Bitboards.between(0, king, checker) | Bitboards.square(0, checker);
    targets1 &= Bitboards.between(1, king, checker) | Bitboards.square(1, checker);
  }

  /** Pushes all unpinned pawns of a half at once. */
  private void addPawnMoves(int half) {
    long pawns = board.pieces(half, us, PieceCodes.PAWN) & ~pinned(half);
    long pushed = (us == 0 ? pawns >>> 1 : pawns << 1) & targets(half);
    addPushes(
        0, half, pushed & ~Bitboards.deadSquares(half, PieceCodes.piece(us, PieceCodes.PAWN)));
    addPushes(Move.PROMOTION, half, pushed & Bitboards.promotionZone(half, us));
  }

  private void addPushes(int promotion, int half, long destinations) {
    if (moves == null) {
      count += Long.bitCount(destinations);
      return;
    }
    for (; destinations != 0; destinations &= destinations - 1) {
      int to = Bitboards.lowest(half, destinations);
      moves[count++] = Move.of(us == 0 ? to + 1 : to - 1, to, false) | promotion;
    }
  }

  private void addPieceMoves(int from, boolean isPinned) {
    int piece = board.pieceAt(from);
    long reach0 = Bitboards.steps(0, piece, from);
    long reach1 = Bitboards.steps(1, piece, from);
    for (int direction : Bitboards.slideDirections(piece)) {
      long ray0 = Bitboards.ray(0, direction, from);
      long ray1 = Bitboards.ray(1, direction, from);
      if (direction >= Bitboards.FIRST_RISING_DIRECTION) {
        reach0 |= Bitboards.upToBlocker(ray0, occupied0);
        reach1 |= (ray0 & occupied0) == 0 ? Bitboards.upToBlocker(ray1, occupied1) : 0;
      } else {
        reach1 |= Bitboards.downToBlocker(ray1, occupied1);
        reach0 |= (ray1 & occupied1) == 0 ? Bitboards.downToBlocker(ray0, occupied0) : 0;
      }
    }
    if (isPinned) {
      reach0 &= Bitboards.rayThrough(0, king, from);
      reach1 &= Bitboards.rayThrough(1, king, from);
    }
    addPromotionChoices(piece, from, reach0 & targets0, reach1 & targets1);
  }

  private void addPromotionChoices(int piece, int from, long to0, long to1) {
    if ((to0 | to1) == 0) {
      return;
    }
    int move = from << Move.ORIGIN_SHIFT;
    addEach(move, 0, to0 & ~Bitboards.deadSquares(0, piece));
    addEach(move, 1, to1 & ~Bitboards.deadSquares(1, piece));
    if (PieceCodes.canPromote(PieceCodes.type(piece))) {
      long zone0 = Bitboards.promotionZone(0, us);
      long zone1 = Bitboards.promotionZone(1, us);
      boolean fromZone =
          ((zone0 & Bitboards.square(0, from)) | (zone1 & Bitboards.square(1, from))) != 0;
      addEach(move | Move.PROMOTION, 0, fromZone ? to0 : to0 & zone0);
      addEach(move | Move.PROMOTION, 1, fromZone ? to1 : to1 & zone1);
    }
  }

  private void addKingMoves(int half) {
    long safe = Bitboards.steps(half, PieceCodes.KING, king) & ~board.pieces(half, us);
    for (long steps = safe; steps != 0; steps &= steps - 1) {
      if (board.isAttacked(Bitboards.lowest(half, steps), us ^ 1, king)) {
        safe ^= Long.lowestOneBit(steps);
      }
    }
    addEach(king << Move.ORIGIN_SHIFT, half, safe);
  }

  private void addDrops(int half) {
    long empty = targets(half) & ~board.occupied(half);
    for (int type = PieceCodes.PAWN; type <= PieceCodes.GOLD; type++) {
      int piece = PieceCodes.piece(us, type);
      if (position.hands[piece] > 0) {
        long squares = empty & ~Bitboards.deadSquares(half, piece);
        if (type == PieceCodes.PAWN) {
          squares = withoutPawnDropMate(half, squares & ~filesWithOurPawn(half));
        }
        addEach(Move.DROP | type << Move.ORIGIN_SHIFT, half, squares);
      }
    }
  }

  /** Subtracting a file's one pawn from its top bit clears that bit, in all files at once. */
  private long filesWithOurPawn(int half) {
    long tops = ~(RANK_I - board.pieces(half, us, PieceCodes.PAWN)) & RANK_I;
    return (tops - (tops >>> 8)) | tops;
  }

  private long withoutPawnDropMate(int half, long squares) {
    int them = us ^ 1;
    long checking =
        squares & Bitboards.steps(half, PieceCodes.piece(them, PieceCodes.PAWN), board.king(them));
    if (checking == 0) {
      return squares;
    }
    position.make(Move.drop(PieceType.PAWN, Bitboards.lowest(half, checking)));
    boolean mates = !any(position);
    position.undo();
    return mates ? squares & ~checking : squares;
  }

  private void addEach(int move, int half, long destinations) {
    if (moves == null) {
      count += Long.bitCount(destinations);
      return;
    }
    for (; destinations != 0; destinations &= destinations - 1) {
      moves[count++] = move | Bitboards.lowest(half, destinations);
    }
  }
}

package kisen.shogi;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position that could arise in play, and the moves made on it since it was set up.
 *
 * <p>It belongs to one thread: even the questions about legality make and undo moves. {@link Sfen}
 * and {@link PositionBuilder} create positions.
 */
public final class Position {
  private static final int CAPTURE_SHIFT = 16;

  final Board board;

  /** The number held of each piece, by its code. */
  final int[] hands;

  int side;
  private int moveNumber;
  private long hash;

  /** The moves made, each with the piece that it captured, and the hashes before them. */
  private int[] history = new int[0];

  private long[] hashes = new long[0];
  private int depth;

  Position(Board board, int[] hands, int side, int moveNumber, long hash) {
    this.board = board;
    this.hands = hands;
    this.side = side;
    this.moveNumber = moveNumber;
    this.hash = hash;
  }

  /** Returns the start of an even game. */
  public static Position start() {
    return Sfen.parse(Sfen.START);
  }

  /** Returns the same position with no moves to undo. */
  public Position copy() {
    return new Position(board.copy(), hands.clone(), side, moveNumber, hash);
  }

  public Side sideToMove() {
    return Side.of(side);
  }

  /** Returns the last field of the SFEN, which counts plies from 1. */
  public int moveNumber() {
    return moveNumber;
  }

  /** Returns a hash of the board, the hands and the side to move, the same in every run. */
  public long hash() {
    return hash;
  }

  public @Nullable Piece pieceAt(int square) {
    int piece = board.pieceAt(square);
    return piece == PieceCodes.EMPTY ? null : Piece.of(piece);
  }

  public int inHand(Side owner, PieceType type) {
    return hands[PieceCodes.piece(owner.ordinal(), type.code())];
  }

  /** Returns the king's square, or {@link Square#NONE} for the attacker in a mating problem. */
  public int king(Side owner) {
    return board.king(owner.ordinal());
  }

  public boolean inCheck() {
    return isInCheck(side);
  }

  boolean isInCheck(int owner) {
    return board.isAttacked(board.king(owner), owner ^ 1, Square.NONE);
  }

  /** Tells whether the piece on one square attacks another, pinned or not. */
  public boolean reaches(int from, int to) {
    return board.reaches(from, to);
  }

  /** Returns a new list of the squares from which the mover's pieces of a type attack a square. */
  public List<Integer> squaresReaching(PieceType type, int to) {
    return board.squaresReaching(PieceCodes.piece(side, type.code()), to);
  }

  /** Replaces the contents of the list with every legal move, declined promotions included. */
  public void legalMoves(MoveList list) {
    MoveGenerator.all(this, list);
  }

  public int[] legalMoves() {
    var list = new MoveList();
    legalMoves(list);
    return list.toArray();
  }

  public boolean hasLegalMove() {
    return MoveGenerator.any(this);
  }

  /** Judges one move without generating the others. {@link Move#NONE} is not legal. */
  public boolean isLegal(int move) {
    boolean legal = makeIfLegal(move);
    if (legal) {
      undo();
    }
    return legal;
  }

  /** Plays a move if it is legal, and tells whether it is. */
  public boolean makeIfLegal(int move) {
    if (move == Move.NONE || !(Move.isDrop(move) ? canDrop(move) : canMove(move))) {
      return false;
    }
    make(move);
    boolean pawnDrop = Move.isDrop(move) && Move.from(move) == PieceCodes.PAWN;
    boolean legal = !isInCheck(side ^ 1) && !(pawnDrop && inCheck() && !hasLegalMove());
    if (!legal) {
      undo();
    }
    return legal;
  }

  private boolean canDrop(int move) {
    int to = Move.to(move);
    int type = Move.from(move);
    int piece = PieceCodes.piece(side, type);
    return hands[piece] > 0
        && board.pieceAt(to) == PieceCodes.EMPTY
        && !isDead(piece, to)
        && !(type == PieceCodes.PAWN && board.hasPawnOnFile(side, Square.file(to)));
  }

  private boolean canMove(int move) {
    int from = Move.from(move);
    int to = Move.to(move);
    if (!isOwn(from) || isOwn(to) || !board.reaches(from, to)) {
      return false;
    }
    return Move.isPromotion(move) ? mayPromote(from, to) : !isDead(board.pieceAt(from), to);
  }

  /** Tells whether the mover's piece on one square may promote on going to another. */
  public boolean mayPromote(int from, int to) {
    return PieceCodes.canPromote(PieceCodes.type(board.pieceAt(from)))
        && (Square.rankFor(sideToMove(), from) <= 3 || Square.rankFor(sideToMove(), to) <= 3);
  }

  private boolean isOwn(int square) {
    int piece = board.pieceAt(square);
    return piece != PieceCodes.EMPTY && PieceCodes.side(piece) == side;
  }

  static boolean isDead(int piece, int square) {
    int half = Bitboards.half(square);
    return (Bitboards.deadSquares(half, piece) & Bitboards.square(half, square)) != 0;
  }

  /** Plays a move, which must be legal. */
  public void make(int move) {
    if (depth == history.length) {
      history = Arrays.copyOf(history, 2 * depth + 16);
      hashes = Arrays.copyOf(hashes, history.length);
    }
    int to = Move.to(move);
    int captured = board.pieceAt(to);
    hashes[depth] = hash;
    history[depth++] = move | captured << CAPTURE_SHIFT;
    if (captured != PieceCodes.EMPTY) {
      int held = PieceCodes.piece(side, PieceCodes.handType(captured));
      board.take(to);
      hands[held]++;
      hash += Zobrist.inHand(held) - Zobrist.onBoard(captured, to);
    }
    int piece;
    if (Move.isDrop(move)) {
      piece = PieceCodes.piece(side, Move.from(move));
      hands[piece]--;
      hash -= Zobrist.inHand(piece);
    } else {
      piece = board.take(Move.from(move));
      hash -= Zobrist.onBoard(piece, Move.from(move));
      piece += Move.isPromotion(move) ? PieceCodes.PROMOTED : 0;
    }
    board.put(piece, to);
    hash += Zobrist.onBoard(piece, to) + (side == 0 ? Zobrist.GOTE_TO_MOVE : -Zobrist.GOTE_TO_MOVE);
    side ^= 1;
    moveNumber++;
  }

  /** Takes back the last move made. */
  public void undo() {
    int move = history[--depth];
    int captured = move >>> CAPTURE_SHIFT;
    int to = Move.to(move);
    hash = hashes[depth];
    side ^= 1;
    moveNumber--;
    int piece = board.take(to);
    if (Move.isDrop(move)) {
      hands[piece]++;
    } else {
      board.put(Move.isPromotion(move) ? piece - PieceCodes.PROMOTED : piece, Move.from(move));
    }
    if (captured != PieceCodes.EMPTY) {
      hands[PieceCodes.piece(side, PieceCodes.handType(captured))]--;
      board.put(captured, to);
    }
  }

  @Override
  public String toString() {
    return Sfen.format(this);
  }
}

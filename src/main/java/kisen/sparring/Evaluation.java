package kisen.sparring;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import kisen.shogi.Move;
import kisen.shogi.Piece;
import kisen.shogi.PieceType;
import kisen.shogi.Position;
import kisen.shogi.Side;
import kisen.shogi.Square;
import org.jspecify.annotations.Nullable;

/**
 * Scores positions in centipawns for the side to move: material, and how near the pieces stand to
 * the kings. The pull towards the enemy king is what makes games end in mate.
 */
final class Evaluation {
  /** By the number of king's steps between a piece and a king. */
  private static final int[] ATTACK = {0, 90, 80, 45, 24, 14, 8, 3, 0};

  private static final int[] DEFENCE = {0, 30, 15, 4, 0, 0, 0, 0, 0};

  /** In the order of {@link PieceType}. */
  private final int[] material = {
    100, 300, 350, 500, 750, 900, 550, 0, 500, 500, 520, 540, 1000, 1200
  };

  private final int[] attack = ATTACK.clone();
  private final int[] defence = DEFENCE.clone();

  /** A piece in hand can go anywhere, so it should not be dropped for a small gain. */
  private int handBonus = 70;

  /** A number that can be set as an option, from 0 to {@code max}. */
  record Weight(String name, int usual, int max, IntConsumer setter) {}

  private final List<Weight> weights =
      List.of(
          worth("PawnValue", PieceType.PAWN),
          worth("LanceValue", PieceType.LANCE),
          worth("KnightValue", PieceType.KNIGHT),
          worth("SilverValue", PieceType.SILVER),
          worth("GoldValue", PieceType.GOLD),
          worth("BishopValue", PieceType.BISHOP),
          worth("RookValue", PieceType.ROOK),
          new Weight("HandBonus", handBonus, 300, value -> handBonus = value),
          percent("KingAttack", ATTACK, attack),
          percent("KingDefence", DEFENCE, defence));

  private Weight worth(String name, PieceType type) {
    int usual = material[type.ordinal()];
    return new Weight(name, usual, 2 * usual, value -> material[type.ordinal()] = value);
  }

  private static Weight percent(String name, int[] usual, int[] scaled) {
    return new Weight(name, 100, 400, value -> Arrays.setAll(scaled, i -> usual[i] * value / 100));
  }

  List<Weight> weights() {
    return weights;
  }

  int of(Position position) {
    Side mover = position.sideToMove();
    int score = 0;
    for (int square = 0; square < Square.COUNT; square++) {
      Piece piece = position.pieceAt(square);
      if (piece != null) {
        int worth = onBoard(position, piece.side(), piece.type(), square);
        score += piece.side() == mover ? worth : -worth;
      }
    }
    for (PieceType type : PieceType.IN_HAND) {
      int surplus = position.inHand(mover, type) - position.inHand(mover.opponent(), type);
      score += surplus * inHand(type);
    }
    return score;
  }

  /**
   * Returns what a move, not yet made, adds to the mover's score. That is exact unless a king
   * moves, which changes the worth of every piece.
   */
  int gain(Position position, int move) {
    Side mover = position.sideToMove();
    int to = Move.to(move);
    Piece piece = moving(position, move);
    if (piece == null) {
      return onBoard(position, mover, Move.dropped(move), to) - inHand(Move.dropped(move));
    }
    PieceType after = Move.isPromotion(move) ? piece.type().promoted() : piece.type();
    int gain =
        onBoard(position, mover, after, to)
            - onBoard(position, mover, piece.type(), Move.from(move));
    Piece victim = position.pieceAt(to);
    if (victim != null) {
      gain += onBoard(position, victim.side(), victim.type(), to);
      gain += inHand(victim.type().unpromoted());
    }
    return gain;
  }

  /** Returns the material that a move puts at stake. */
  int movedPieceValue(Position position, int move) {
    Piece piece = moving(position, move);
    return material[(piece == null ? Move.dropped(move) : piece.type()).ordinal()];
  }

  private static @Nullable Piece moving(Position position, int move) {
    return Move.isDrop(move) ? null : position.pieceAt(Move.from(move));
  }

  private int onBoard(Position position, Side owner, PieceType type, int square) {
    if (type == PieceType.KING) {
      return 0;
    }
    int nearness =
        attack[distance(square, position.king(owner.opponent()))]
            + defence[distance(square, position.king(owner))];
    return material[type.ordinal()] + (type == PieceType.PAWN ? nearness / 2 : nearness);
  }

  private int inHand(PieceType type) {
    return material[type.ordinal()] + (type == PieceType.PAWN ? handBonus / 2 : handBonus);
  }

  /** A mating problem has only one king. The other is no distance away, which scores nothing. */
  private static int distance(int square, int king) {
    int files = Math.abs(Square.file(square) - Square.file(king));
    int ranks = Math.abs(Square.rank(square) - Square.rank(king));
    return king == Square.NONE ? 0 : Math.max(files, ranks);
  }
}

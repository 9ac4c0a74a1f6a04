package kisen.shogi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a game may end once a king has entered the enemy camp. */
public enum ImpasseRule {
  /** The CSA rule: a declaration wins with 28 points for sente or 27 for gote. */
  POINTS_27,
  /** A declaration wins with 31 points and draws with 24. */
  POINTS_24,
  /** A king wins on reaching the enemy king's home square. Declaring is a foul. */
  TRY,
  /** Declaring is a foul, and nothing takes its place. */
  OFF;

  private static final int PIECES_IN_CAMP = 10;
  private static final int POINTS_IN_SET = 54;

  /** Judges a declaration by the side to move. */
  public Outcome declare(Position position) {
    Side declarer = position.sideToMove();
    if (objection(position) != null) {
      return Outcome.loss(declarer, Ending.FALSE_DECLARATION);
    }
    return this == POINTS_24 && declarablePoints(position) < 31
        ? Outcome.draw(Ending.DRAWN_DECLARATION)
        : Outcome.win(declarer, Ending.DECLARATION);
  }

  /** Returns why the side to move may not declare, or null if it may. */
  public @Nullable String objection(Position position) {
    Side declarer = position.sideToMove();
    int king = position.king(declarer);
    int pieces = inCamp(position).size();
    int points = declarablePoints(position);
    int needed = this == POINTS_24 ? 24 : declarer == Side.SENTE ? 28 : 27;
    if (this == TRY || this == OFF) {
      return "this match has no declarations";
    } else if (king == Square.NONE || Square.rankFor(declarer, king) > 3) {
      return "its king is not in the enemy camp";
    } else if (position.inCheck()) {
      return "its king is in check";
    } else if (pieces < PIECES_IN_CAMP) {
      return "it has " + pieces + " of the " + PIECES_IN_CAMP + " pieces needed in the enemy camp";
    }
    return points < needed ? "it has " + points + " of the " + needed + " points needed" : null;
  }

  /** Tells whether the move just made, by that side and to that square, wins by try. */
  public boolean isTry(Position position, Side mover, int to) {
    return this == TRY
        && to == Square.of(5, mover == Side.SENTE ? 1 : 9)
        && position.king(mover) == to;
  }

  /**
   * Counts the mover's points in the enemy camp and in hand. Gote gives the odds in a handicap
   * game, and is credited with the pieces that are out of play.
   */
  private static int declarablePoints(Position position) {
    Side declarer = position.sideToMove();
    int points = pointsInHand(position, declarer);
    for (PieceType type : inCamp(position)) {
      points += points(type);
    }
    return points + (declarer == Side.GOTE ? pointsOutOfPlay(position) : 0);
  }

  /** Returns the mover's pieces in the enemy camp, but for the king. */
  private static List<PieceType> inCamp(Position position) {
    Side declarer = position.sideToMove();
    var pieces = new ArrayList<PieceType>();
    for (int square = 0; square < Square.COUNT; square++) {
      Piece piece = position.pieceAt(square);
      boolean inCamp = square != position.king(declarer) && Square.rankFor(declarer, square) <= 3;
      if (piece != null && piece.side() == declarer && inCamp) {
        pieces.add(piece.type());
      }
    }
    return pieces;
  }

  /** Counts the points of the pieces that are missing from a full set: 0 in an even game. */
  public static int pointsOutOfPlay(Position position) {
    int inPlay = pointsInHand(position, Side.SENTE) + pointsInHand(position, Side.GOTE);
    for (int square = 0; square < Square.COUNT; square++) {
      Piece piece = position.pieceAt(square);
      inPlay += piece == null || piece.type() == PieceType.KING ? 0 : points(piece.type());
    }
    return POINTS_IN_SET - inPlay;
  }

  private static int pointsInHand(Position position, Side side) {
    int points = 0;
    for (PieceType type : PieceType.IN_HAND) {
      points += position.inHand(side, type) * points(type);
    }
    return points;
  }

  private static int points(PieceType type) {
    PieceType plain = type.unpromoted();
    return plain == PieceType.ROOK || plain == PieceType.BISHOP ? 5 : 1;
  }
}

package kisen.book;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import kisen.shogi.Ending;
import kisen.shogi.ImpasseRule;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Outcome;
import kisen.shogi.Position;
import kisen.shogi.Referee;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import kisen.shogi.Square;

/**
 * Where a game starts. The moves are kept as history, since they count towards repetition.
 *
 * @param sfen the canonical SFEN before the moves
 * @param moves legal moves from there, as {@link Move} encodes them
 */
public record Opening(String sfen, List<Integer> moves) {
  public Opening {
    moves = List.copyOf(moves);
  }

  /**
   * Reads a line of a book.
   *
   * @throws InvalidPositionException if it is malformed, or no game can start from it
   */
  public static Opening parse(String line) {
    var parsed = new LineParser(line.getBytes(UTF_8), OpeningsConfig.ALL_PLIES);
    var opening = new Opening(Sfen.format(parsed.start()), parsed.moves());
    requirePlayable(parsed.start(), parsed.moves());
    return opening;
  }

  /** Makes the moves on the position, and checks that they leave a game to be played. */
  static void requirePlayable(Position start, List<Integer> moves) {
    if (start.king(Side.SENTE) == Square.NONE || start.king(Side.GOTE) == Square.NONE) {
      throw new InvalidPositionException("a game needs both kings");
    }
    if (!start.hasLegalMove()) {
      throw new InvalidPositionException("the game is already over: there is no legal move");
    }
    if (!moves.isEmpty()) {
      replay(new Referee(start, ImpasseRule.OFF), moves);
    }
  }

  private static void replay(Referee referee, List<Integer> moves) {
    for (int i = 0; i < moves.size(); i++) {
      Outcome outcome = referee.play(moves.get(i));
      if (outcome != null) {
        String fault =
            outcome.ending() == Ending.ILLEGAL_MOVE
                ? "is illegal"
                : "ends the game (plies= cuts lines short)";
        throw new InvalidPositionException(
            "move " + (i + 1) + ", " + Move.toUsi(moves.get(i)) + ", " + fault);
      }
    }
  }

  /** Returns the opening as a line of a book: the SFEN, and then any moves. */
  public String line() {
    if (moves.isEmpty()) {
      return sfen;
    }
    var line = new StringBuilder(sfen.equals(Sfen.START) ? "startpos" : "sfen " + sfen);
    line.append(" moves");
    for (int move : moves) {
      line.append(' ').append(Move.toUsi(move));
    }
    return line.toString();
  }

  /** Returns the side that moves first after the opening, more cheaply than {@link #position}. */
  public Side sideToMove() {
    return sfen.contains(" b ") == (moves.size() % 2 == 0) ? Side.SENTE : Side.GOTE;
  }

  /** Returns the position after the opening's moves, from which the players take over. */
  public Position position() {
    Position position = Sfen.parse(sfen);
    for (int move : moves) {
      position.make(move);
    }
    return position;
  }
}

package kisen.book;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
  static final String ENDS_THE_GAME = "ends the game (plies= cuts lines short)";
  static final String IS_ILLEGAL = "is illegal";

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
        boolean illegal = outcome.ending() == Ending.ILLEGAL_MOVE;
        throw badMove(i + 1, moves.get(i), illegal ? IS_ILLEGAL : ENDS_THE_GAME);
      }
    }
  }

  static InvalidPositionException badMove(int number, int move, String fault) {
    return new InvalidPositionException("move " + number + ", " + Move.toUsi(move) + ", " + fault);
  }

  /** Returns the opening as a line of a book: the SFEN, and then any moves. */
  public String line() {
    if (moves.isEmpty()) {
      return sfen;
    }
    byte[] text = new byte[moves.size() * (1 + Move.MAX_TEXT_LENGTH)];
    int length = 0;
    for (int move : moves) {
      text[length] = ' ';
      length = Move.write(move, text, length + 1);
    }
    String start = sfen.equals(Sfen.START) ? "startpos" : "sfen " + sfen;
    return start + " moves" + new String(text, 0, length, ISO_8859_1);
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

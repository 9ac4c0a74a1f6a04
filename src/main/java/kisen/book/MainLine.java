package kisen.book;

import static kisen.book.RecordParser.quoted;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import kisen.notation.JapaneseMove;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Move;
import kisen.shogi.Position;
import kisen.shogi.RepetitionTable;
import kisen.shogi.Sfen;
import kisen.shogi.Square;

/**
 * The moves of one recorded game so far. A fault is an {@link InvalidPositionException}.
 *
 * <p>It needs no referee, who would look for mate after each move: a legal reply rules that out.
 */
final class MainLine {
  private final String sfen;
  private final Position position;
  private final RepetitionTable repetitions = new RepetitionTable();
  private final List<Integer> moves = new ArrayList<>();
  private int previousMove = Move.NONE;

  /** Starts from a position, on which the moves are then made. */
  MainLine(Position start) {
    Opening.requirePlayable(start, List.of());
    sfen = Sfen.format(start);
    position = start;
    repetitions.add(start.hash(), 0);
  }

  Position position() {
    return position;
  }

  int plies() {
    return moves.size();
  }

  /** Plays a move, which may be {@link Move#NONE}. The name is what a message calls it. */
  void play(int move, Supplier<String> name) {
    if (!position.makeIfLegal(move)) {
      throw new InvalidPositionException(quoted(name.get()) + " is no legal move here");
    }
    moves.add(move);
    previousMove = move;
    if (repetitions.add(position.hash(), moves.size()) >= RepetitionTable.LIMIT) {
      throw gameOver();
    }
  }

  void play(JapaneseMove move, Supplier<String> name) {
    // Without an origin, the move of the wrong side might pass for one of the right side.
    if (move.from() == Square.NONE && move.side() == position.sideToMove().opponent()) {
      throw new InvalidPositionException(quoted(name.get()) + " is played out of turn");
    }
    play(move.find(position, previousMove), name);
  }

  Opening opening() {
    if (!position.hasLegalMove()) {
      throw gameOver();
    }
    return new Opening(sfen, moves);
  }

  private InvalidPositionException gameOver() {
    return Opening.badMove(moves.size(), previousMove, Opening.ENDS_THE_GAME);
  }
}

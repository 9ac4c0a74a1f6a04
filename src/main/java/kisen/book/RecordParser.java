package kisen.book;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Position;
import kisen.shogi.Sfen;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Takes the lines of one file of game records, and hands on the start of each game's main line. A
 * fault is an {@link InvalidPositionException}. Moves past the cut are not looked at.
 */
abstract class RecordParser {
  private final int plies;
  private final Consumer<Opening> openings;
  private final List<Integer> moves = new ArrayList<>();
  private String sfen = "";

  /** The current game after its moves so far, or null until its first position is known. */
  private @Nullable Position position;

  RecordParser(int plies, Consumer<Opening> openings) {
    this.plies = plies;
    this.openings = openings;
  }

  /** Takes a line that is not blank, without the white space around it. */
  abstract void read(String line);

  /** Tells whether any part of a game was read since the last one ended. */
  abstract boolean inGame();

  /** Returns the position that the current game's head describes. */
  abstract Position start();

  /** Returns the move that a name stands for, or {@link kisen.shogi.Move#NONE}. */
  abstract int parse(Position before, String name);

  /** Forgets the game that has just ended. */
  abstract void reset();

  final boolean isPastTheCut() {
    return moves.size() >= plies;
  }

  final void play(String name) {
    if (isPastTheCut()) {
      return;
    }
    Position before = position();
    int move = parse(before, name);
    if (!before.isLegal(move)) {
      throw new InvalidPositionException(quoted(name) + " is no legal move here");
    }
    moves.add(move);
    before.make(move);
  }

  private Position position() {
    if (position == null) {
      position = start();
      sfen = Sfen.format(position);
    }
    return position;
  }

  /** Ends the current game, if there is one. */
  final void endGame() {
    if (inGame()) {
      Position rewound = position();
      moves.forEach(move -> rewound.undo());
      Opening.requirePlayable(rewound, moves);
      openings.accept(new Opening(sfen, moves));
    }
    moves.clear();
    position = null;
    reset();
  }

  /** Ends the last game. */
  void endFile() {
    endGame();
  }

  static String quoted(String text) {
    return '"' + Printable.excerpt(text) + '"';
  }
}

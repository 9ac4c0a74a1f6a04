package kisen.book;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import kisen.shogi.MoveList;
import kisen.shogi.Position;
import org.jspecify.annotations.Nullable;

/** Makes new openings by playing random moves, the same for a seed. It belongs to one thread. */
public final class RandomPlies {
  public static final int MAX_PLIES = 200;

  private static final int MAX_TRIES = 100;

  private final @Nullable Book book;
  private final int plies;
  private final SplittableRandom random;
  private final MoveList moves = new MoveList();

  /** Plays so many plies from the openings of a book or, with no book, from the even start. */
  public RandomPlies(@Nullable Book book, int plies, long seed) {
    this.book = book;
    this.plies = plies;
    random = new SplittableRandom(seed);
  }

  /** Returns the position that is played from, going round the book for any index. */
  public Position start(long index) {
    return book == null
        ? Position.start()
        : book.opening(Math.floorMod(index, book.size())).position();
  }

  /** Returns a position some plies after that start, or null if the game ended on the way. */
  public @Nullable Position next(long index) {
    Position position = start(index);
    return playOn(position, new ArrayList<>()) ? position : null;
  }

  /** Returns the opening with the plies added, or as it is if they keep ending the game. */
  Opening extend(Opening opening) {
    for (int tries = 0; tries < MAX_TRIES; tries++) {
      var played = new ArrayList<>(opening.moves());
      if (playOn(opening.position(), played)) {
        return new Opening(opening.sfen(), played);
      }
    }
    return opening;
  }

  /** Makes the plies, and tells whether the game goes on after them. */
  private boolean playOn(Position position, List<Integer> played) {
    for (int ply = 0; ply < plies; ply++) {
      position.legalMoves(moves);
      int move = moves.get(random.nextInt(moves.size()));
      position.make(move);
      played.add(move);
      if (!position.hasLegalMove()) {
        return false;
      }
    }
    return true;
  }
}

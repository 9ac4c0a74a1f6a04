package kisen.book;

import java.util.SplittableRandom;
import kisen.shogi.MoveList;
import kisen.shogi.Position;
import org.jspecify.annotations.Nullable;

/** Makes new openings by playing random moves, the same for a seed. It belongs to one thread. */
public final class RandomPlies {
  public static final int MAX_PLIES = 200;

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
    for (int ply = 0; ply < plies; ply++) {
      position.legalMoves(moves);
      position.make(moves.get(random.nextInt(moves.size())));
      if (!position.hasLegalMove()) {
        return null;
      }
    }
    return position;
  }
}

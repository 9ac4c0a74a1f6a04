package kisen.training;

import java.io.IOException;
import kisen.shogi.InvalidPositionException;
import kisen.shogi.Side;
import kisen.text.Bytes;
import org.jspecify.annotations.Nullable;

/** Writes and reads the records of one format. Not thread-safe. */
public abstract class Codec {
  /** Where a format counts plies, it has 16 bits for that. */
  static final int MAX_PLIES = 0xFFFF;

  Codec() {}

  /** Adds the records of a game's chosen positions. */
  public abstract void write(LabelledGame game, Bytes out);

  /**
   * Reads a record, whose moves are not yet known to be legal.
   *
   * @throws InvalidPositionException if the bytes are no record
   */
  abstract TrainingRecord read(RecordInput in) throws IOException;

  /** Returns the result as hcpe has it: 0 for a draw, 1 if sente won and 2 if gote won. */
  static int resultCode(@Nullable Side winner) {
    return winner == null ? 0 : 1 + winner.ordinal();
  }

  static @Nullable Side winner(int resultCode) {
    require(resultCode <= 2, "the result is unknown");
    return resultCode == 0 ? null : resultCode == 1 ? Side.SENTE : Side.GOTE;
  }

  /** Undoes {@link kisen.shogi.Outcome#halfPoints}. */
  static @Nullable Side winner(int halfPoints, Side side) {
    require(halfPoints >= 0 && halfPoints <= 2, "the result is unknown");
    return halfPoints == 1 ? null : halfPoints == 2 ? side : side.opponent();
  }

  /** Keeps a damaged file from filling the memory. */
  static void requireAnEnd(int plies) {
    require(plies <= MAX_PLIES, "the game has no end");
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new InvalidPositionException(otherwise);
    }
  }
}

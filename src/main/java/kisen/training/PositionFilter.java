package kisen.training;

import org.jspecify.annotations.Nullable;

/**
 * What the user asks of the positions in training data.
 *
 * @param limit how many are wanted, or null for all
 * @param maxScore in the engine's centipawns. A mate is beyond any.
 * @param minPly so many plies must have been played, by the position's move number
 * @param uniqueMegabytes the memory for finding repeated positions, or 0 to keep those
 */
public record PositionFilter(
    @Nullable Long limit,
    @Nullable Integer maxScore,
    int minPly,
    boolean skipsChecks,
    boolean skipsCaptures,
    int uniqueMegabytes) {

  public static final PositionFilter NONE = new PositionFilter(null, null, 0, false, false, 0);
  public static final int MAX_MEGABYTES = 16_000;

  private static final int USUAL_MEGABYTES = 256;

  public PositionFilter {
    if ((limit != null && limit < 1) || uniqueMegabytes < 0 || uniqueMegabytes > MAX_MEGABYTES) {
      throw new IllegalArgumentException("the positions or their memory are out of range");
    }
  }

  /** Returns the memory that remembers so many positions, up to the usual most. */
  public static int megabytesFor(@Nullable Long positions) {
    return positions == null
        ? USUAL_MEGABYTES
        : (int) Math.min(USUAL_MEGABYTES, 1 + positions / SeenPositions.PER_MEGABYTE);
  }

  /** Tells whether it takes single positions out of the middle of most games. */
  public boolean leavesGaps() {
    return skipsChecks || skipsCaptures || uniqueMegabytes > 0;
  }
}

package kisen.tune;

import java.util.List;

/**
 * The places at which a parameter is known not to wreck the engine. It grows by small steps, so
 * that the cliffs of several parameters are met one at a time: two wrecked engines would look
 * level.
 */
final class SafeRange {
  private static final double STEP = 0.06;
  private static final double NARROWEST_STEP = 0.004;

  /** A wall stands until the tune is this many times as old. */
  private static final int WALL_LIFE = 6;

  private final Edge lower;
  private final Edge upper;

  /** One end of the range. Its places are negated at the lower end, so that more is further out. */
  private static final class Edge {
    double safe;
    double wall = Double.POSITIVE_INFINITY;
    long wallPair;

    Edge(double safe) {
      this.safe = safe;
    }

    double reach() {
      double step = Math.min(STEP, (wall - safe) / 2);
      return step < NARROWEST_STEP ? safe : safe + step;
    }

    void buildWall(double loser, double winner, long pair) {
      wall = Math.min(wall, loser);
      wallPair = pair;
      safe = safe < wall ? safe : (wall + Math.min(winner, wall - 1e-9)) / 2;
    }

    void admit(double winner) {
      safe = Math.max(safe, winner);
      wall = winner >= wall ? Double.POSITIVE_INFINITY : wall;
    }
  }

  SafeRange(double start) {
    lower = new Edge(-start);
    upper = new Edge(start);
  }

  boolean isWalledOff(double place) {
    return -place >= lower.wall || place >= upper.wall;
  }

  /** Returns the nearest place that is known to be safe. */
  double nearestSafe(double place) {
    return Math.max(-lower.safe, Math.min(upper.safe, place));
  }

  /** Returns the nearest place that may be tried next. */
  double nearestInReach(double place) {
    return Math.max(-lower.reach(), Math.min(upper.reach(), place));
  }

  void confirm(double place) {
    if (!isWalledOff(place)) {
      lower.admit(-place);
      upper.admit(place);
    }
  }

  /** Takes note that one place lost heavily against another. */
  void wallOff(double loser, double winner, long pair) {
    if (loser > winner) {
      upper.buildWall(loser, winner, pair);
      lower.admit(-winner);
    } else {
      lower.buildWall(-loser, -winner, pair);
      upper.admit(winner);
    }
  }

  /** The other parameters move on, and may make room where there was none. */
  void forgetOldWalls(long pair) {
    for (Edge edge : List.of(lower, upper)) {
      if (pair > WALL_LIFE * (edge.wallPair + 100)) {
        edge.wall = Double.POSITIVE_INFINITY;
      }
    }
  }
}

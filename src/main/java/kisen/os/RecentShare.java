package kisen.os;

/** Follows two counters, of which one counts a part of the other. */
final class RecentShare {
  private long lastPart;
  private long lastWhole;

  /** Returns the part's share of the growth since the last call, or NaN if there was none. */
  double update(long part, long whole) {
    double share = (double) (part - lastPart) / (double) (whole - lastWhole);
    lastPart = part;
    lastWhole = whole;
    return share;
  }
}

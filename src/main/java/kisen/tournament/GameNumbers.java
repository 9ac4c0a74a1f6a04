package kisen.tournament;

import java.util.HashSet;
import java.util.Set;

/**
 * A set of game numbers. Games finish nearly in order, so it keeps a count of those up to the first
 * gap and lists only the few beyond. Not thread-safe.
 */
public final class GameNumbers {
  private final Set<Long> beyondGap = new HashSet<>();
  private long upToGap;

  /** Adds a number from 1 up, and tells whether it is new. */
  public boolean add(long number) {
    if (number <= upToGap || !beyondGap.add(number)) {
      return false;
    }
    while (beyondGap.remove(upToGap + 1)) {
      upToGap++;
    }
    return true;
  }

  public boolean contains(long number) {
    return number <= upToGap || beyondGap.contains(number);
  }

  public long size() {
    return upToGap + beyondGap.size();
  }

  /** Returns the lowest number that is missing. */
  public long next() {
    return upToGap + 1;
  }
}

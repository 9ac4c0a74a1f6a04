package kisen.report;

import org.jspecify.annotations.Nullable;

/**
 * The source that an engine was built from.
 *
 * @param repository where it lay on the machine that built it
 * @param changes a digest of what was not committed, or null if all was
 * @param build the command that built it
 */
public record Origin(String repository, String commit, @Nullable String changes, String build) {
  /** Tells whether the two are the same program but for the machine that built them. */
  public boolean isSameSource(Origin other) {
    return version().equals(other.version()) && build.equals(other.build);
  }

  /** Returns the commit, and after a plus sign the digest of any changes. */
  public String version() {
    return changes == null ? commit : commit + "+" + changes;
  }
}

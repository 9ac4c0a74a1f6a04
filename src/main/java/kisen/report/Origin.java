package kisen.report;

import java.util.List;
import kisen.text.Digest;
import org.jspecify.annotations.Nullable;

/**
 * The source that an engine was built from.
 *
 * @param repository where it lay on the machine that built it
 * @param changes a digest of what was not committed, or null if all was
 * @param build the command that built it
 * @param setting what else steered that command: its folder, and variables such as CFLAGS
 */
public record Origin(
    String repository,
    String commit,
    @Nullable String changes,
    String build,
    List<String> setting) {
  /** Tells whether the two are the same program but for the machine that built them. */
  public boolean isSameSource(Origin other) {
    return key().equals(other.key());
  }

  /** Returns a short name for all that makes the program what it is. */
  public String key() {
    return Digest.of(version(), build, String.join("\0", setting));
  }

  /** Returns the commit, and after a plus sign the digest of any changes. */
  public String version() {
    return changes == null ? commit : commit + "+" + changes;
  }
}

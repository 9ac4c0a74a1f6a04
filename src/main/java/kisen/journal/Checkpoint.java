package kisen.journal;

import java.util.List;
import java.util.Map;
import kisen.export.OutputMark;
import org.jspecify.annotations.Nullable;

/**
 * What has changed since the header. Each checkpoint replaces the one before, so a resume needs
 * only the last, which is near the end of the file.
 *
 * @param marks where each output stands, or null in format 1
 * @param rounds the number of rounds that a resume asked for, or 0 if none did
 * @param accepted by path, the new fingerprint of each changed file that the user allowed, or
 *     {@link #OWN_OUTPUT}
 * @param failure why the run could not go on, if that is how it stopped
 */
public record Checkpoint(
    @Nullable List<OutputMark> marks,
    long rounds,
    Map<String, String> accepted,
    @Nullable String failure) {
  public static final Checkpoint NONE = new Checkpoint(null, 0, Map.of());

  /** The key under which {@code accepted} holds the book's fingerprint. */
  public static final String BOOK = "book";

  /** Stands for the fingerprint of a file that the engine itself turned out to write. */
  public static final String OWN_OUTPUT = "output";

  public Checkpoint(@Nullable List<OutputMark> marks, long rounds, Map<String, String> accepted) {
    this(marks, rounds, accepted, null);
  }

  public Checkpoint withFailure(@Nullable String cause) {
    return new Checkpoint(marks, rounds, accepted, cause);
  }

  public Checkpoint {
    if (rounds < 0) {
      throw new IllegalArgumentException("the rounds are negative");
    }
  }
}

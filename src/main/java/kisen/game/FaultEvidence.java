package kisen.game;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an engine's process as it lost a game by a fault. Lines come oldest first. They
 * are the engine's text, so escape them.
 *
 * @param commands the last that it was sent. The earlier ones follow from the game.
 * @param status its exit status, if it ended by itself
 * @param ponders the replies that it pondered on, by how many of the game's plies came before each
 * @param earlierGames the latest of the games that the same process had played
 */
public record FaultEvidence(
    List<String> commands,
    List<String> stdout,
    List<String> stderr,
    @Nullable Integer status,
    Map<Integer, String> ponders,
    List<Long> earlierGames) {

  /** What an assertion, a sanitizer and Rust write. A stack or a hint may come after it. */
  private static final Pattern CAUSE =
      Pattern.compile("Assertion failed|Assertion .* failed|^SUMMARY: |panicked at ");

  /** Returns the line of stderr that best says why the engine ended by itself, if it did. */
  public @Nullable String lastWords() {
    if (status == null || stderr.isEmpty()) {
      return null;
    }
    return stderr.stream()
        .filter(CAUSE.asPredicate())
        .reduce((earlier, later) -> later)
        .orElse(stderr.get(stderr.size() - 1))
        .strip();
  }
}

package kisen.game;

import java.util.List;
import kisen.shogi.Ending;

/** A player crashed or fell silent. The message says what it did, as in "exited with status 1". */
public final class PlayerFault extends Exception {
  private final Ending ending;
  private final List<String> lastLines;

  public PlayerFault(Ending ending, String message, List<String> lastLines) {
    super(message);
    this.ending = ending;
    this.lastLines = List.copyOf(lastLines);
  }

  /** Returns how the fault ends a game. */
  public Ending ending() {
    return ending;
  }

  /** Returns the player's last output, oldest first, which often gives the reason. */
  public List<String> lastLines() {
    return lastLines;
  }

  /** Returns the message and the last output as one line, to follow "it". */
  public String summary() {
    List<String> last = lastLines.subList(Math.max(0, lastLines.size() - 3), lastLines.size());
    return getMessage()
        + (lastLines.isEmpty() ? "." : ". Its last output: " + String.join(" | ", last));
  }
}

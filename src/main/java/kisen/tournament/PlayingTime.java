package kisen.tournament;

import java.time.Duration;
import kisen.game.GameRecord;

/**
 * The time over which a run played its games. It is read from the games alone, so a journal gives
 * the same figure as the live run did. A long gap was a break before a resume, and is left out.
 */
final class PlayingTime {
  private static final Duration LONGEST_GAP = Duration.ofSeconds(10);

  private final long longestGapMillis;
  private long earlierMillis;
  private boolean playing;
  private long startMillis;
  private long endMillis;

  /** Takes the wait after each game, which is no break. */
  PlayingTime(Duration pause) {
    longestGapMillis = LONGEST_GAP.plus(pause).toMillis();
  }

  /** Adds a game, in the order of finishing. */
  void add(GameRecord game) {
    long start = game.start().toInstant().toEpochMilli();
    if (!playing || start - endMillis > longestGapMillis) {
      earlierMillis += endMillis - startMillis;
      startMillis = start;
      endMillis = start;
      playing = true;
    }
    startMillis = Math.min(startMillis, start);
    endMillis = Math.max(endMillis, start + game.duration().toMillis());
  }

  /** Makes the next game start a stretch of its own, whenever it was played. */
  void takeBreak() {
    playing = false;
  }

  Duration total() {
    return Duration.ofMillis(earlierMillis + endMillis - startMillis);
  }
}

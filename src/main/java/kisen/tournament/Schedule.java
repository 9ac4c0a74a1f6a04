package kisen.tournament;

import com.fasterxml.jackson.annotation.JsonSetter;
import kisen.game.Pairing;

/**
 * Who plays whom in each game. It is a pure function of the game's number, so an endless run takes
 * no memory, and a resume needs only the numbers of the finished games.
 *
 * <p>In each round every encounter plays {@code gamesPerEncounter} games on the round's opening.
 *
 * @param seeds the first so many engines meet all the others, and not each other; 0 for a round
 *     robin
 * @param rounds the number of rounds, or {@link #ENDLESS}
 * @param swap whether colours alternate
 * @param reverse whether the later-listed engine is sente first
 * @param hasOneEncounter whether a round has only one, whose engines the run's goal chooses
 */
public record Schedule(
    int engines,
    int seeds,
    long rounds,
    int gamesPerEncounter,
    boolean swap,
    boolean reverse,
    @JsonSetter boolean hasOneEncounter) {
  public static final long ENDLESS = Long.MAX_VALUE;

  public Schedule(
      int engines, int seeds, long rounds, int gamesPerEncounter, boolean swap, boolean reverse) {
    this(engines, seeds, rounds, gamesPerEncounter, swap, reverse, false);
  }

  public boolean isEndless() {
    return rounds == ENDLESS;
  }

  /** Tells whether each opening is played twice by an encounter, which makes a pair. */
  public boolean playsPairs() {
    return gamesPerEncounter % 2 == 0;
  }

  public int encounters() {
    if (hasOneEncounter) {
      return 1;
    }
    return seeds == 0 ? engines * (engines - 1) / 2 : seeds * (engines - seeds);
  }

  public long gamesPerRound() {
    return (long) encounters() * gamesPerEncounter;
  }

  /** Returns the number of games, or {@link #ENDLESS}. */
  public long games() {
    return isEndless() ? ENDLESS : rounds * gamesPerRound();
  }

  /** Returns the game with the given number, from 1. */
  public Pairing pairing(long number) {
    long round = (number - 1) / gamesPerRound();
    long inRound = (number - 1) % gamesPerRound();
    int first = 0;
    int second = Math.max(1, seeds) + (int) (inRound / gamesPerEncounter);
    while (second >= engines) {
      first++;
      second += Math.max(first + 1, seeds) - engines;
    }
    long earlierGames = round * gamesPerEncounter + inRound % gamesPerEncounter;
    boolean swapped = (swap && earlierGames % 2 == 1) != reverse;
    return new Pairing(number, round + 1, swapped ? second : first, swapped ? first : second);
  }

  Schedule withRounds(long count) {
    return new Schedule(engines, seeds, count, gamesPerEncounter, swap, reverse, hasOneEncounter);
  }
}

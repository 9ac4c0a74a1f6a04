package kisen.tournament;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import kisen.game.GameRecord;
import kisen.game.HashMemory;
import kisen.game.Pairing;
import kisen.shogi.Ending;
import kisen.shogi.Side;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What a run's finished games add up to. It belongs to the coordinator's thread.
 *
 * <p>Tallies count a pair once both of its games are in, or each game at once if openings are
 * played once. With no clock in the match, a pair that repeats an earlier one move for move is no
 * new evidence and is left out. Endings, faults and sente's score count every game.
 */
public final class Standings {
  /** Engines that are not quite deterministic get a few different pairs out of an opening. */
  private static final int REMEMBERED_PER_OPENING = 8;

  /** With a tiny book, an engine that varies its play gets many more. */
  private static final int REMEMBERED_AT_LEAST = 100_000;

  private final TournamentConfig config;
  private final boolean pooled;
  private final PlayingTime time;
  private final Tally[][] tallies;
  private final long[] endings = new long[Ending.values().length];
  private final long[][] faults;
  private final Map<Long, Half> halfPairs = new HashMap<>();
  private final @Nullable HashMemory seen;

  /** How many pairs, or single games, one pass over the book has. */
  private final long perPass;

  private Tally sente = Tally.EMPTY;
  private long scheduledGames;
  private long settledGames;
  private long repeats;
  private long repeatsInARow;
  private double llr;
  private @Nullable Verdict verdict;

  /** What a pair needs to know of a game, seen by the earlier-listed engine. */
  private record Half(int halfPoints, long hash) {}

  public Standings(Run run) {
    this(run, false);
  }

  /**
   * Returns standings for several runs of one match, with {@link #nextRun} called between them. The
   * verdict is that of all their counts together, wherever the LLR went on the way.
   */
  public static Standings pooled(Run first) {
    return new Standings(first, true);
  }

  private Standings(Run run, boolean pooled) {
    this.pooled = pooled;
    config = run.config();
    time = new PlayingTime(config.pause());
    int engines = config.engines().size();
    tallies = new Tally[engines][engines];
    for (Tally[] row : tallies) {
      Arrays.fill(row, Tally.EMPTY);
    }
    faults = new long[engines][endings.length];
    Schedule schedule = config.schedule();
    scheduledGames = schedule.games();
    perPass = run.bookSize() * schedule.gamesPerRound() / (schedule.playsPairs() ? 2 : 1);
    long remembered = Math.max(REMEMBERED_AT_LEAST, REMEMBERED_PER_OPENING * perPass);
    seen =
        config.isTimed() || config.countsRepeats()
            ? null
            : new HashMemory(pooled ? Long.MAX_VALUE : remembered);
  }

  /** Starts on the games of another run. Pairs that the last one left half played never count. */
  public void nextRun(Run run) {
    long more = run.config().schedule().games();
    scheduledGames += Math.min(more, Schedule.ENDLESS - scheduledGames);
    halfPairs.clear();
    time.takeBreak();
  }

  public void add(GameRecord game) {
    Pairing pairing = game.pairing();
    Ending ending = game.outcome().ending();
    Side loser = game.outcome().loser();
    time.add(game);
    endings[ending.ordinal()]++;
    if (loser != null && ending.isFault()) {
      faults[pairing.engine(loser)][ending.ordinal()]++;
    }
    sente = sente.plus(Tally.ofGame(game.outcome().halfPoints(Side.SENTE)));

    Side first = pairing.sente() < pairing.gote() ? Side.SENTE : Side.GOTE;
    var half = new Half(game.outcome().halfPoints(first), seen == null ? 0 : hash(game));
    if (!config.schedule().playsPairs()) {
      count(pairing, Tally.ofGame(half.halfPoints()), half.hash());
      return;
    }
    Long pair = (pairing.number() + 1) / 2;
    Half other = halfPairs.remove(pair);
    if (other == null) {
      halfPairs.put(pair, half);
    } else {
      Tally both = Tally.ofPair(half.halfPoints(), other.halfPoints());
      count(pairing, both, half.hash() + other.hash());
    }
  }

  private static long hash(GameRecord game) {
    long hash = GameRecord.mix(game.movesHash(), game.pairing().sente());
    return GameRecord.mix(hash, game.pairing().gote());
  }

  private void count(Pairing pairing, Tally results, long hash) {
    settledGames += results.games();
    if (seen != null && !seen.add(hash)) {
      repeats++;
      repeatsInARow++;
      return;
    }
    repeatsInARow = 0;
    int first = Math.min(pairing.sente(), pairing.gote());
    int second = Math.max(pairing.sente(), pairing.gote());
    tallies[first][second] = tallies[first][second].plus(results);
    tallies[second][first] = tallies[first][second].reversed();
    Sprt sprt = config.sprt();
    if (sprt != null) {
      llr = sprt.llr(between(0, 1).sample(config.pentanomial()));
      if (verdict == null || pooled) {
        verdict = sprt.verdict(llr);
      }
    }
  }

  /** Returns one engine's results against another. */
  public Tally between(int engine, int opponent) {
    return tallies[engine][opponent];
  }

  /** Returns one engine's results against all the others. */
  public Tally overall(int engine) {
    Tally sum = Tally.EMPTY;
    for (Tally tally : tallies[engine]) {
      sum = sum.plus(tally);
    }
    return sum;
  }

  /** Returns the number of finished games, whether or not they count. */
  public long games() {
    return sente.games();
  }

  /** Returns the number of finished games that do not wait for the other half of their pair. */
  public long settledGames() {
    return settledGames;
  }

  /** Returns the number of games in the tallies. */
  public long countedGames() {
    return settledGames - repeats * (config.schedule().playsPairs() ? 2 : 1);
  }

  /** Tells whether the verdict is in, or all games are played. */
  public boolean isComplete() {
    return verdict != null || games() >= scheduledGames;
  }

  /** Returns the time spent playing, without the breaks between resumes. Pooled runs add up. */
  public Duration timeTaken() {
    return time.total();
  }

  /** Returns sente's wins, losses and draws in all games. */
  public Tally sente() {
    return sente;
  }

  public long endings(Ending ending) {
    return endings[ending.ordinal()];
  }

  /** Returns how many games an engine lost by that kind of fault. */
  public long faults(int engine, Ending ending) {
    return faults[engine][ending.ordinal()];
  }

  /** Returns how many pairs, or single games, were left out as repeats. */
  public long repeats() {
    return repeats;
  }

  /** Tells whether a whole pass over the book has brought nothing but repeats. */
  public boolean isOutOfEvidence() {
    return repeatsInARow >= perPass;
  }

  /** Returns the SPRT's log-likelihood ratio, or 0 if there is no SPRT. */
  public double llr() {
    return llr;
  }

  /** Returns the hypothesis whose bound the LLR crossed first, if it has crossed one. */
  public @Nullable Verdict verdict() {
    return verdict;
  }
}

package kisen.tournament;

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

  private final TournamentConfig config;
  private final Tally[][] tallies;
  private final long[] endings = new long[Ending.values().length];
  private final long[][] faults;
  private final Map<Long, Half> halfPairs = new HashMap<>();
  private final @Nullable HashMemory seen;

  /** How many pairs, or single games, one pass over the book has. */
  private final long perPass;

  private Tally sente = Tally.EMPTY;
  private long repeats;
  private long repeatsInARow;
  private double llr;
  private @Nullable Verdict verdict;

  /** What a pair needs to know of a game, seen by the earlier-listed engine. */
  private record Half(int halfPoints, long hash) {}

  public Standings(Run run) {
    config = run.config();
    int engines = config.engines().size();
    tallies = new Tally[engines][engines];
    faults = new long[engines][endings.length];
    Schedule schedule = config.schedule();
    perPass = run.bookSize() * schedule.gamesPerRound() / (schedule.playsPairs() ? 2 : 1);
    seen = config.isTimed() ? null : new HashMemory(REMEMBERED_PER_OPENING * perPass);
  }

  public void add(GameRecord game) {
    Pairing pairing = game.pairing();
    Ending ending = game.outcome().ending();
    Side loser = game.outcome().loser();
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
    if (seen != null && !seen.add(hash)) {
      repeats++;
      repeatsInARow++;
      return;
    }
    repeatsInARow = 0;
    int first = Math.min(pairing.sente(), pairing.gote());
    int second = Math.max(pairing.sente(), pairing.gote());
    tallies[first][second] = between(first, second).plus(results);
    Sprt sprt = config.sprt();
    if (sprt != null) {
      llr = sprt.llr(between(0, 1).sample(config.pentanomial()));
      if (verdict == null) {
        verdict = sprt.verdict(llr);
      }
    }
  }

  /** Returns one engine's results against another. */
  public Tally between(int engine, int opponent) {
    if (engine > opponent) {
      return between(opponent, engine).reversed();
    }
    Tally tally = tallies[engine][opponent];
    return tally == null ? Tally.EMPTY : tally;
  }

  /** Returns the number of finished games, whether or not they count. */
  public long games() {
    return sente.games();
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

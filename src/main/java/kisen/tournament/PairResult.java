package kisen.tournament;

import java.util.List;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.shogi.Outcome;
import kisen.shogi.Side;

/**
 * What statistics count as one result: the two games of a pair, or one game if openings are played
 * once.
 *
 * @param pairing that of its first game
 * @param tally seen by the earlier-listed engine
 * @param hashes one for each game, equal for games that repeat each other move for move
 * @param firstFaulted whether the earlier-listed engine lost a game by a fault
 */
public record PairResult(
    Pairing pairing, Tally tally, List<Long> hashes, boolean firstFaulted, boolean secondFaulted) {

  static PairResult of(GameRecord game) {
    Pairing pairing = game.pairing();
    Outcome outcome = game.outcome();
    Side first = pairing.sideOfFirst();
    long hash = game.movesHash();
    hash = GameRecord.mix(GameRecord.mix(hash, pairing.sente()), pairing.gote());
    hash = GameRecord.mix(hash, 4L * outcome.ending().ordinal() + outcome.halfPoints(first));
    boolean isFault = outcome.ending().isFault();
    return new PairResult(
        pairing,
        Tally.ofGame(outcome.halfPoints(first)),
        List.of(hash),
        isFault && outcome.loser() == first,
        isFault && outcome.winner() == first);
  }

  /** Joins this single game with the other of its pair. */
  PairResult with(PairResult other) {
    if (other.pairing.number() < pairing.number()) {
      return other.with(this);
    }
    return new PairResult(
        pairing,
        Tally.ofPair((int) (2 * tally.points()), (int) (2 * other.tally.points())),
        List.of(hashes.get(0), other.hashes.get(0)),
        firstFaulted || other.firstFaulted,
        secondFaulted || other.secondFaulted);
  }

  public boolean hasFault() {
    return firstFaulted || secondFaulted;
  }
}

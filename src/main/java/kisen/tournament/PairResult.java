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
 * @param hashes one for each game, equal for games with the same moves and ending, whoever played
 * @param firstFaulted whether the earlier-listed engine lost a game by a fault
 */
public record PairResult(
    Pairing pairing, Tally tally, List<Long> hashes, boolean firstFaulted, boolean secondFaulted) {

  static PairResult of(GameRecord game) {
    Pairing pairing = game.pairing();
    Outcome outcome = game.outcome();
    Side first = pairing.sideOfFirst();
    long hash =
        GameRecord.mix(
            game.movesHash(), 4L * outcome.ending().ordinal() + outcome.halfPoints(Side.SENTE));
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

  /** Returns the result with other numbers for the engines, and a pair's games in one order. */
  public PairResult renumbered(int[] numbers) {
    int sente = numbers[pairing.sente()];
    int gote = numbers[pairing.gote()];
    boolean turns = sente > gote && hashes.size() > 1;
    var game = new Pairing(pairing.number(), pairing.round(), sente, gote);
    boolean flips = numbers[pairing.first()] > numbers[pairing.second()];
    return new PairResult(
        turns ? game.partner(true) : game,
        flips ? tally.reversed() : tally,
        turns ? List.of(hashes.get(1), hashes.get(0)) : hashes,
        flips ? secondFaulted : firstFaulted,
        flips ? firstFaulted : secondFaulted);
  }

  public boolean hasFault() {
    return firstFaulted || secondFaulted;
  }
}

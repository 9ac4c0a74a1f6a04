package kisen.tournament;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import kisen.book.Opening;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.game.SearchInfo;
import kisen.shogi.Ending;
import kisen.shogi.Outcome;
import kisen.shogi.Side;

/**
 * An SPRT between made-up engines, whose games reach the standings in the order that they would
 * finish. Set the fields that a test is about.
 */
final class SimulatedSprt {
  private static final Opening START = Opening.parse("startpos");

  final Match match = new Match();

  /** The first engine's true Elo. No game is drawn. */
  double elo;

  int concurrency = 1;

  /** How many times longer a game takes if the first engine loses it. */
  double slowLoss = 1;

  /** The share of games that are new. The others repeat their opening's one usual game. */
  double randomness = 1;

  /** The chance that an engine crashes in a game, the same for both. */
  double faults;

  private record InPlay(double end, GameRecord game) {}

  /** Plays until the SPRT ends or the evidence stops growing. */
  Standings play(SplittableRandom random) {
    Standings standings = match.standings();
    Schedule schedule = standings.config().schedule();
    long bookSeed = random.nextLong();
    var inPlay = new PriorityQueue<>(Comparator.comparingDouble(InPlay::end));
    double now = 0;
    long number = 0;
    while (!standings.hasEnded() && !standings.repeats().hasStoppedGrowing()) {
      GameRecord game = game(schedule.pairing(++number), bookSeed, random);
      boolean lost = game.outcome().loser() == game.pairing().sideOfFirst();
      inPlay.add(new InPlay(now + (0.5 + random.nextDouble()) * (lost ? slowLoss : 1), game));
      if (inPlay.size() == concurrency) {
        InPlay finished = inPlay.remove();
        now = finished.end;
        standings.add(finished.game);
      }
    }
    return standings;
  }

  private GameRecord game(Pairing pairing, long bookSeed, SplittableRandom random) {
    long usual = bookSeed + (pairing.number() - 1) % (2L * match.bookSize);
    var luck = new SplittableRandom(random.nextDouble() < randomness ? random.nextLong() : usual);
    Side first = pairing.sideOfFirst();
    boolean wins = luck.nextDouble() < 1 / (1 + Math.pow(10, -elo / 400));
    Outcome outcome =
        random.nextDouble() < 2 * faults
            ? Outcome.win(random.nextBoolean() ? first : first.opponent(), Ending.DISCONNECT)
            : Outcome.win(wins ? first : first.opponent(), Ending.MATE);
    List<Ply> plies = List.of(new Ply(luck.nextInt(), 0, 0, SearchInfo.NONE));
    return new GameRecord(pairing, START, match.clock, Duration.ZERO, plies, outcome, "");
  }

  @Override
  public String toString() {
    return "%s Elo, concurrency %s, slow loss %s, book %s, randomness %s, faults %s"
        .formatted(elo, concurrency, slowLoss, match.bookSize, randomness, faults);
  }
}

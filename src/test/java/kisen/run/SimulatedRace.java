package kisen.run;

import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import kisen.book.Opening;
import kisen.game.GameRecord;
import kisen.game.Pairing;
import kisen.game.Ply;
import kisen.game.SearchInfo;
import kisen.game.TimeControl;
import kisen.report.Summary;
import kisen.shogi.Ending;
import kisen.shogi.Outcome;
import kisen.shogi.Sfen;
import kisen.shogi.Side;
import kisen.tournament.Standings;
import kisen.tournament.TournamentConfig;
import kisen.usi.EngineCommand;
import kisen.usi.EngineConfig;
import org.apache.commons.lang3.math.NumberUtils;

/** Plays races between engines of known strength, through the real source and standings. */
final class SimulatedRace {
  private static final Opening OPENING = new Opening(Sfen.START, List.of());
  private static final OffsetDateTime START = OffsetDateTime.parse("2026-01-31T12:00:00Z");

  double margin = 5;
  double alpha = 0.05;
  double draws;
  int concurrency = 1;

  /** How many different games two engines can play with the same colours. */
  int distinctGames = Integer.MAX_VALUE;

  /** The share of its games in which the last engine crashes. */
  double crashes;

  /** What a race came to. */
  record Finish(Standings standings, GameSource source, int pick, int changes) {}

  /** Returns checkpoints that gain ever less, with noise, in a random order. */
  static double[] field(int engines, RandomGenerator random) {
    var elos = new ArrayList<Double>();
    for (int i = 0; i < engines; i++) {
      elos.add(60 * (1 - Math.exp(-3.0 * i / engines)) + 12 * random.nextGaussian());
    }
    Collections.shuffle(elos, new Random(random.nextLong()));
    return elos.stream().mapToDouble(Double::doubleValue).toArray();
  }

  /** Plays a race, or else a round robin, for so many games at most. */
  Finish play(double[] elos, boolean isRace, long games, long seed) {
    RunSpecBuilder builder = RunSpec.in(Path.of("")).concurrency(concurrency);
    var command = new EngineCommand(Path.of(""), "e", null, List.of());
    for (int i = 0; i < elos.length; i++) {
      builder.engine(EngineConfig.of(command, new TimeControl.Nodes(1)).withName("E" + i));
    }
    var race = new Race(margin, alpha, false);
    TournamentConfig match = (isRace ? builder.goal(race) : builder).build().match();
    var standings = new Standings(match, 1000);
    GameSource source = isRace ? race.start(standings, seed) : match.schedule()::pairing;
    standings.endWhen(
        result -> {
          source.accept(result);
          return source.isDone();
        });
    var random = new SplittableRandom(seed);
    var inPlay = new ArrayDeque<Pairing>();
    int changes = 0;
    Pairing last = new Pairing(0, 0, 0, 0);
    for (long number = 1; standings.games() < games && !standings.hasEnded(); number += 2) {
      inPlay.add(source.choose(number));
      if (inPlay.size() >= concurrency) {
        Pairing game = inPlay.remove();
        changes += game.first() == last.first() && game.second() == last.second() ? 0 : 1;
        last = game;
        standings.add(played(game, elos, seed, random));
        standings.add(played(game.partner(true), elos, seed, random));
      }
    }
    return new Finish(standings, source, Summary.of(standings).ranking().get(0).engine(), changes);
  }

  private GameRecord played(Pairing game, double[] elos, long seed, RandomGenerator random) {
    int which = random.nextInt(distinctGames);
    long id =
        GameRecord.mix(GameRecord.mix(GameRecord.mix(seed, game.sente()), game.gote()), which);
    double roll = new SplittableRandom(id).nextDouble();
    double score = 1 / (1 + Math.pow(10, (elos[game.gote()] - elos[game.sente()]) / 400));
    double halfDraws = 2 * draws * score * (1 - score);
    Outcome outcome =
        Math.abs(roll - score) < halfDraws
            ? Outcome.draw(Ending.REPETITION)
            : Outcome.win(roll < score ? Side.SENTE : Side.GOTE, Ending.MATE);
    if (game.second() == elos.length - 1 && random.nextDouble() < crashes) {
      outcome = Outcome.win(game.sideOfFirst(), Ending.DISCONNECT);
    }
    // The move only tells games apart.
    List<Ply> plies = List.of(new Ply(which, 0, 0, SearchInfo.NONE));
    return new GameRecord(game, OPENING, START, Duration.ZERO, plies, outcome, "");
  }

  static double loss(double[] elos, int pick) {
    return NumberUtils.max(elos) - elos[pick];
  }
}

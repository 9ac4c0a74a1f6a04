package kisen.run;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kisen.error.BadInputException;
import kisen.game.Pairing;
import kisen.report.GoalReport;
import kisen.shogi.Side;
import kisen.tournament.PairResult;
import kisen.tournament.Schedule;
import kisen.tournament.Standings;
import kisen.tune.Parameter;
import kisen.tune.Trial;
import kisen.tune.Tuner;
import kisen.tune.TuningReport;
import org.apache.commons.lang3.math.NumberUtils;

/** Plays a tuner's trials, and tells it how they went. */
final class TuningSource implements GameSource {
  private final List<Parameter> parameters;
  private final Schedule schedule;
  private final Tuner tuner;
  private final TuningReport report;

  TuningSource(Tuning goal, Standings standings, long seed) {
    parameters = goal.parameters();
    schedule = standings.config().schedule();
    tuner = goal.method().tuner(parameters, goal.plannedRounds(), seed);
    report = new TuningReport(parameters, tuner, standings, goal.matchFlags());
  }

  @Override
  public Pairing choose(long number) {
    Pairing game = schedule.pairing(number);
    Trial trial = tuner.propose(game.round());
    List<Map<String, String>> options = List.of(options(trial.first()), options(trial.second()));
    return new Pairing(
        number,
        game.round(),
        game.sente(),
        game.gote(),
        options.get(game.sente()),
        options.get(game.gote()));
  }

  private Map<String, String> options(double[] values) {
    var options = new LinkedHashMap<String, String>();
    for (int i = 0; i < values.length; i++) {
      options.put(parameters.get(i).name(), parameters.get(i).text(values[i]));
    }
    return options;
  }

  @Override
  public boolean learns() {
    return true;
  }

  /** The values come from the game, since the tuner has moved on since it proposed them. */
  @Override
  public void accept(PairResult result) {
    Pairing game = result.pairing();
    Side first = game.sideOfFirst();
    tuner.learn(
        new Trial(values(game, first), values(game, first.opponent())), result.tally().score());
    report.pairLearned();
  }

  private double[] values(Pairing game, Side side) {
    double[] values = new double[parameters.size()];
    for (int i = 0; i < values.length; i++) {
      String name = parameters.get(i).name();
      values[i] = NumberUtils.toDouble(game.options(side).get(name), Double.NaN);
      if (!parameters.get(i).allows(values[i])) {
        throw new BadInputException(
            "The journal is damaged: game "
                + game.number()
                + " has no fit value for "
                + name
                + ".");
      }
    }
    return values;
  }

  @Override
  public GoalReport report() {
    return report;
  }
}

package kisen.run;

import java.util.List;
import kisen.tournament.Standings;
import kisen.tournament.TournamentConfig;
import kisen.tune.Parameter;
import kisen.tune.TuningMethod;

/**
 * The goal of finding the best values of an engine's options. The run's two engines are one
 * program, and each pair gives them different values.
 *
 * @param plannedRounds the length that SPSA's schedule is laid out for. More rounds leave it alone.
 * @param matchFlags the flags, but for the engines', of a match that would test the result
 */
public record Tuning(
    List<Parameter> parameters, TuningMethod method, long plannedRounds, List<String> matchFlags)
    implements Goal {
  @Override
  public String kind() {
    return "tune";
  }

  @Override
  public void check(TournamentConfig match) {
    RunSpec.require(match.engines().size() == 2, "A tune has one engine, so leave out for=.");
    RunSpec.require(
        match.schedule().gamesPerEncounter() == 2,
        "In a tune each round is one pair of games, so leave out -games.");
    RunSpec.require(match.schedule().swap(), "A tune needs both colours, so leave out -noswap.");
    RunSpec.require(
        !parameters.isEmpty() && plannedRounds > 0, "A tune needs parameters and rounds.");
  }

  @Override
  public GameSource start(Standings standings, long seed) {
    return new TuningSource(this, standings, seed);
  }
}

package kisen.run;

import kisen.tournament.Schedule;
import kisen.tournament.Standings;
import kisen.tournament.TournamentConfig;

/**
 * The goal of finding the best of many engines. Each round is one pair, between two that it
 * chooses.
 *
 * @param margin the Elo by which the pick may trail the best
 * @param alpha the chance that it trails by more
 * @param faultsMayDecide whether a rival may lose by its faults alone
 */
public record Race(double margin, double alpha, boolean faultsMayDecide) implements Goal {
  @Override
  public String kind() {
    return "race";
  }

  @Override
  public void check(TournamentConfig match) {
    Schedule schedule = match.schedule();
    RunSpec.require(
        schedule.gamesPerEncounter() == 2 && schedule.swap() && schedule.seeds() == 0,
        "A race chooses its own pairs, so leave out -games, -noswap and -tournament.");
    RunSpec.require(
        schedule.hasOneEncounter() && margin >= 0 && alpha > 0 && alpha < 1,
        "A race has impossible settings.");
  }

  @Override
  public GameSource start(Standings standings, long seed) {
    return new RaceSource(this, standings);
  }
}

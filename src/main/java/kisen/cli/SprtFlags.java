package kisen.cli;

import kisen.error.BadInputException;
import kisen.stats.Sprt;
import kisen.tournament.Schedule;
import kisen.tournament.Scoring;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose the statistics. */
final class SprtFlags {
  @Option(
      names = "-sprt",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.Reader.class,
      description = {
        "Stop at a verdict between elo0= and elo1=, with alpha= and beta= (default 0.05)",
        "and model=normalized (default) or logistic. faults=count lets the opponent's faults decide."
      })
  private @Nullable Settings sprt;

  @Option(
      names = "-report",
      paramLabel = "penta=false",
      parameterConsumer = Settings.Reader.class,
      description = "Count single games in place of pairs.")
  private @Nullable Settings report;

  Scoring scoring(Schedule schedule) {
    boolean faultsMayDecide =
        sprt != null && sprt.get("faults", "check").oneOf("check", "count").equals("count");
    return Scoring.of(pentanomial(schedule), sprt(schedule.engines()), faultsMayDecide);
  }

  private @Nullable Sprt sprt(int engines) {
    if (sprt == null) {
      return null;
    }
    if (engines != 2) {
      throw new BadInputException(
          "-sprt needs exactly two engines, and there are " + engines + ".");
    }
    Value alpha = sprt.get("alpha", SprtValues.DEFAULT_RATE);
    Value beta = sprt.get("beta", SprtValues.DEFAULT_RATE);
    Value model = sprt.get("model", SprtValues.DEFAULT_MODEL);
    sprt.refuseOthers("elo0", "elo1");
    return SprtValues.read(sprt.require("elo0"), sprt.require("elo1"), alpha, beta, model);
  }

  private boolean pentanomial(Schedule schedule) {
    Settings settings = report != null ? report : new Settings("-report");
    boolean wanted = settings.get("penta", "true").isOn();
    settings.refuseOthers();
    return wanted && schedule.playsPairs();
  }
}

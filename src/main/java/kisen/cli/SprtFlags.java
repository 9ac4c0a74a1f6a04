package kisen.cli;

import kisen.run.Race;
import kisen.run.RunSpecBuilder;
import kisen.stats.Sprt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose the statistics. */
final class SprtFlags {
  @Option(
      names = "-sprt",
      paramLabel = "KEY=VALUE...",
      parameterConsumer = Settings.SettingsConsumer.class,
      description = {
        "Stop at a verdict between elo0= and elo1=, with alpha= and beta= (default 0.05)",
        "and model=normalized (default) or logistic. faults=count lets the opponent's faults decide."
      })
  private @Nullable Settings sprt;

  @Option(
      names = "-race",
      paramLabel = "KEY=VALUE...",
      arity = "0..*",
      parameterConsumer = Settings.SettingsConsumer.class,
      description = {
        "Find the best engine, to within margin= Elo (default 5) at an error rate of alpha=",
        "(default 0.05). -rounds caps the pairs."
      })
  private @Nullable Settings race;

  @Option(
      names = "-report",
      paramLabel = "penta=false",
      parameterConsumer = Settings.SettingsConsumer.class,
      description = "Count single games in place of pairs.")
  private @Nullable Settings report;

  boolean hasSprt() {
    return sprt != null;
  }

  void applyTo(RunSpecBuilder spec) {
    if (report != null) {
      spec.pentanomial(report.get("penta", "true").isOn());
      report.refuseOthers();
    }
    if (race != null) {
      spec.goal(race(race));
    }
    if (sprt == null) {
      return;
    }
    boolean countsFaults = countsFaults(sprt);
    FlagValue alpha = sprt.get("alpha", SprtValues.DEFAULT_RATE);
    FlagValue beta = sprt.get("beta", SprtValues.DEFAULT_RATE);
    FlagValue model = sprt.get("model", SprtValues.DEFAULT_MODEL);
    sprt.refuseOthers("elo0", "elo1");
    spec.sprt(
        SprtValues.read(sprt.require("elo0"), sprt.require("elo1"), alpha, beta, model),
        countsFaults);
  }

  private static Race race(Settings settings) {
    FlagValue margin = settings.get("margin", "5");
    if (margin.decimal() < 0 || margin.decimal() > Sprt.MAX_ELO) {
      throw margin.expected("an Elo from 0 to " + Sprt.MAX_ELO);
    }
    FlagValue alpha = settings.get("alpha", SprtValues.DEFAULT_RATE);
    if (SprtValues.rate(alpha) >= 0.5) {
      throw alpha.expected("an error rate below 0.5, such as " + SprtValues.DEFAULT_RATE);
    }
    var race = new Race(margin.decimal(), alpha.decimal(), countsFaults(settings));
    settings.refuseOthers();
    return race;
  }

  private static boolean countsFaults(Settings settings) {
    return settings.get("faults", "check").oneOf("check", "count").equals("count");
  }
}

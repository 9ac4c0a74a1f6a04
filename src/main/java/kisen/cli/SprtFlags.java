package kisen.cli;

import kisen.run.RunSpecBuilder;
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
    if (sprt == null) {
      return;
    }
    String faults = sprt.get("faults", "check").oneOf("check", "count");
    FlagValue alpha = sprt.get("alpha", SprtValues.DEFAULT_RATE);
    FlagValue beta = sprt.get("beta", SprtValues.DEFAULT_RATE);
    FlagValue model = sprt.get("model", SprtValues.DEFAULT_MODEL);
    sprt.refuseOthers("elo0", "elo1");
    spec.sprt(
        SprtValues.read(sprt.require("elo0"), sprt.require("elo1"), alpha, beta, model),
        faults.equals("count"));
  }
}

package kisen.report;

import java.util.ArrayList;
import java.util.List;
import kisen.stats.Forecast;
import kisen.stats.Sprt;

/** What to expect of an SPRT before it is run. The components are the keys of its JSON. */
public record SprtPlan(SprtBounds sprt, List<Outlook> forecast) {
  /** The strengths that are shown, with elo0 as 0 and elo1 as 1. */
  private static final double[] PLACES = {-1, -0.5, 0, 0.25, 0.5, 0.75, 1, 1.5, 2, 4};

  /**
   * The forecast for an engine of one true strength.
   *
   * @param elo on the scale of the bounds
   * @param pass the chance in percent that H1 is accepted
   * @param games the mean length of the test
   */
  public record Outlook(double elo, double pass, long games) {}

  public static SprtPlan of(Sprt sprt) {
    var rows = new ArrayList<Outlook>();
    for (double place : PLACES) {
      double elo = sprt.elo0() + place * (sprt.elo1() - sprt.elo0());
      Forecast forecast = Forecast.before(sprt, elo);
      rows.add(new Outlook(elo, 100 * forecast.passChance(), Figures.roughly(forecast.games())));
    }
    return new SprtPlan(SprtBounds.of(sprt), rows);
  }

  public List<String> lines() {
    Sprt settings = sprt.settings();
    String scale = settings.model() == Sprt.Model.LOGISTIC ? "Elo" : "nElo";
    var table = new TextTable(TextTable.NO_NAMES, 10, 12, 15);
    table.add(List.of("True " + scale, "H1 accepted", "Expected games"));
    for (Outlook row : forecast) {
      String elo = Figures.fixed(row.elo, 2);
      table.add(List.of(elo, Figures.percent(row.pass), Long.toString(row.games)));
    }
    List<String> lines = table.lines();
    lines.add(
        0,
        StatisticsText.name(settings)
            + " ends when the LLR leaves "
            + StatisticsText.limits(settings));
    return lines;
  }
}

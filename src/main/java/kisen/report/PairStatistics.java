package kisen.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import kisen.stats.Estimate;
import kisen.stats.Forecast;
import kisen.stats.Sample;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What {@code kisen stats} says of given counts. The components are the keys of its JSON.
 *
 * @param llr null unless there is an SPRT, as are {@code sprt} and {@code gamesLeft}
 */
public record PairStatistics(
    long games,
    @JsonUnwrapped Estimate estimate,
    @Nullable Double llr,
    @Nullable Verdict verdict,
    @Nullable Long gamesLeft,
    @Nullable SprtBounds sprt) {

  public static PairStatistics of(Sample sample, @Nullable Sprt sprt) {
    Estimate estimate = Estimate.of(sample);
    if (sprt == null) {
      return new PairStatistics(sample.games(), estimate, null, null, null, null);
    }
    double llr = sprt.llr(sample);
    long left = Figures.roughly(Forecast.after(sprt, sample).games());
    return new PairStatistics(
        sample.games(), estimate, llr, sprt.verdict(llr), left, SprtBounds.of(sprt));
  }

  public List<String> lines() {
    var lines = new ArrayList<String>();
    lines.add(StatisticsText.elo(estimate));
    lines.add(StatisticsText.los(estimate) + ", Games: " + games);
    if (sprt != null && llr != null) {
      lines.add(StatisticsText.llr(sprt.settings(), llr));
      lines.add(
          StatisticsText.verdict(sprt.settings(), verdict)
              + (verdict == null ? ". Games left: about " + gamesLeft : ""));
    }
    return lines;
  }
}

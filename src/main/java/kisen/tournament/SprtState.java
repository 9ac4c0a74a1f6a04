package kisen.tournament;

import kisen.stats.Sample;
import kisen.stats.Sprt;
import kisen.stats.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Where an SPRT stands.
 *
 * @param crossed the hypothesis whose bound the LLR has reached, if any. It must have reached it by
 *     {@link Repeats#effectiveSizeByGames} too.
 * @param llrWithoutFaults once a bound is reached and the side that it goes against has had faults,
 *     the LLR of the pairs that had none; until then null
 * @param verdict as {@code crossed}, but null if the opponent's faults brought an H1
 */
public record SprtState(
    Sprt sprt,
    double llr,
    @Nullable Verdict crossed,
    @Nullable Double llrWithoutFaults,
    @Nullable Verdict verdict) {

  static SprtState of(Sprt sprt, Standings standings) {
    Scoring scoring = standings.config().scoring();
    Tally all = standings.table().between(0, 1);
    Sample sample = all.sample(scoring.pentanomial());
    double llr = sprt.llr(sample);
    Verdict crossed = sprt.verdict(llr);
    if (crossed != null && scoring.legacy() == null) {
      double share = standings.repeats().effectiveSizeByGames() / (double) all.size();
      crossed = sprt.verdict(sprt.llr(sample.weighted(share)));
    }
    CrossTable withoutFaults = standings.withoutFaults();
    if (crossed == null
        || withoutFaults == null
        || !standings.hasFaulted(crossed == Verdict.H0 ? 0 : 1)) {
      return new SprtState(sprt, llr, crossed, null, crossed);
    }
    double clean = sprt.llr(withoutFaults.between(0, 1).sample(scoring.pentanomial()));
    boolean withheld =
        crossed == Verdict.H1
            && isShort(sprt, crossed, clean)
            && !scoring.faultsMayDecide()
            && scoring.legacy() == null;
    return new SprtState(sprt, llr, crossed, clean, withheld ? null : crossed);
  }

  /** Tells whether the pairs without faults are less than halfway to the bound that was reached. */
  public boolean isDecidedByFaults() {
    return crossed != null && llrWithoutFaults != null && isShort(sprt, crossed, llrWithoutFaults);
  }

  /** Tells whether the test has ended with no verdict, as the opponent's faults decided it. */
  public boolean isWithheld() {
    return crossed != null && verdict == null;
  }

  private static boolean isShort(Sprt sprt, Verdict crossed, double llr) {
    return llr / (crossed == Verdict.H1 ? sprt.upperBound() : sprt.lowerBound()) < 0.5;
  }
}

package kisen.report;

import java.util.List;
import kisen.tournament.Tally;
import org.jspecify.annotations.Nullable;

/**
 * Wins, losses and draws as reports show them.
 *
 * @param score the share of the points in percent, which is 50 for no games
 * @param pairs the pairs that brought 0, ½, 1, 1½ and 2 points, or null if games count singly
 */
public record Results(
    long games,
    long wins,
    long losses,
    long draws,
    double points,
    double score,
    @Nullable List<Long> pairs) {

  public static Results of(Tally tally, boolean pentanomial) {
    return new Results(
        tally.games(),
        tally.wins(),
        tally.losses(),
        tally.draws(),
        tally.points(),
        100 * tally.score(),
        pentanomial
            ? List.of(tally.ll(), tally.ld(), tally.wl() + tally.dd(), tally.wd(), tally.ww())
            : null);
  }

  /** Returns the percentage of pairs that were level, or of games if they count singly. */
  double drawRatio() {
    return 100.0
        * (double) (pairs == null ? draws : 2 * pairs.get(2))
        / (double) Math.max(1, games);
  }
}

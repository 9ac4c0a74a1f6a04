package kisen.web;

import java.util.List;
import java.util.Map;
import kisen.report.Summary;
import kisen.stats.Estimate;
import org.jspecify.annotations.Nullable;

/**
 * The words and figures of a page, which cover all games.
 *
 * @param date the day that the run began
 * @param plannedGames null if the run has no set length
 * @param senteEdge what playing sente is worth
 * @param searches one for each engine, in the order listed
 * @param chances in a race, each engine's chance of being the best
 * @param commands one for each pooled run
 * @param commits by the names of the engines that kisen built
 * @param text the lines of the console's last report
 */
record Overview(
    Headline headline,
    RunStage stage,
    RunStatus status,
    String date,
    @Nullable Long plannedGames,
    Summary summary,
    Estimate senteEdge,
    List<Trend.Point> trend,
    GameLengths.Histogram lengths,
    List<SearchTotals.Averages> searches,
    @Nullable TuningView tuning,
    @Nullable List<Double> chances,
    List<String> commands,
    Map<String, String> commits,
    List<String> text) {}

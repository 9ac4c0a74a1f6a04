package kisen.run;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Map;
import kisen.report.Summary;

/**
 * A run's figures, and which run they are of. It is what {@code kisen report --json} prints.
 *
 * @param kind such as {@code match} or {@code sprt}
 * @param start in ISO 8601. Like the command, it is in a pool that of the first run.
 * @param commits by the names of the engines that kisen built
 * @param ofGoal the keys that a tune, a race or the like adds
 */
public record RunReport(
    @JsonUnwrapped Summary summary,
    String kind,
    String start,
    String command,
    Map<String, String> commits,
    @JsonAnyGetter Map<String, Object> ofGoal) {}

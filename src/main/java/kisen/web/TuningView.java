package kisen.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import kisen.tune.TuningReport;

/**
 * A tune as its page shows it.
 *
 * @param pairs the number of pairs at each point of the paths
 */
record TuningView(List<Long> pairs, List<ParameterPath> parameters, String confirmation) {
  record ParameterPath(
      @JsonUnwrapped TuningReport.ParameterRow row, String verdict, List<Float> path) {}

  static TuningView of(TuningReport report) {
    NavigableMap<Long, double[]> path = report.path();
    var parameters = new ArrayList<ParameterPath>();
    for (TuningReport.ParameterRow row : report.rows()) {
      int index = parameters.size();
      List<Float> values = path.values().stream().map(all -> (float) all[index]).toList();
      parameters.add(new ParameterPath(row, TuningReport.verdict(row), values));
    }
    return new TuningView(List.copyOf(path.keySet()), parameters, report.confirmation());
  }
}

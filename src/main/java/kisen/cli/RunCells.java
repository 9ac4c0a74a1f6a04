package kisen.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import kisen.report.Figures;
import kisen.run.Datagen;
import kisen.run.RunListing;

/** The figures of a run, as the last columns of a table that has a line for each. */
final class RunCells {
  static final List<String> HEADINGS =
      List.of("Control", "Games", "Elo", "LLR", "Faults", "Journal");

  private RunCells() {}

  static List<String> of(RunListing run, Context context) {
    JsonNode report = run.report();
    boolean isMeasured =
        report.path("engines").size() == 2
            && report.path("games").asLong() > 0
            && !report.has("parameters")
            && !report.path("kind").asText().equals(Datagen.KIND);
    long faults = 0;
    for (JsonNode ofEngine : report.path("faults")) {
      for (JsonNode ofKind : ofEngine) {
        faults += ofKind.asLong();
      }
    }
    return List.of(
        report.path("conditions").asText("-").split(", ", 2)[0],
        // In a field, "games" counts only the first engine's.
        report.path(report.path("engines").size() > 2 ? "finishedGames" : "games").asText("-"),
        isMeasured
            ? Figures.withError(report.path("elo").asDouble(), report.path("eloError").asDouble())
            : "-",
        report.hasNonNull("llr") ? Figures.fixed(report.get("llr").asDouble(), 2) : "-",
        report.has("faults") ? Long.toString(faults) : "-",
        context.shown(run.journal()));
  }
}

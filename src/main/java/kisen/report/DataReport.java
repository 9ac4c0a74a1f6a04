package kisen.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import kisen.training.DataSummary;
import kisen.training.DataSummary.Example;
import kisen.training.DataSummary.PlyRange;
import kisen.training.DataSummary.ScoreRange;

/** The text of {@code kisen data}. */
public final class DataReport {
  private static final int FULL_BAR = 60;

  private final DataSummary data;
  private final List<String> lines = new ArrayList<>();

  private DataReport(DataSummary data) {
    this.data = data;
  }

  public static List<String> lines(DataSummary data) {
    var report = new DataReport(data);
    report.addExamples();
    report.lines.add("Positions: " + data.positions());
    if (data.games() != null) {
      report.lines.add("Games: " + data.games());
    }
    if (data.positions() > 0) {
      report.addFigures();
      report.addScores();
      report.addPlies();
    }
    return report.lines;
  }

  private void addExamples() {
    for (Example shown : data.shown()) {
      lines.add(
          "sfen %s | move %s | score %s | result %s"
              .formatted(
                  shown.sfen(),
                  Objects.requireNonNullElse(shown.move(), "none"),
                  shown.score(),
                  shown.result()));
    }
  }

  private void addFigures() {
    lines.add(
        "Results: sente won %s, drawn %s, gote won %s"
            .formatted(
                share(data.results().senteWins()),
                share(data.results().draws()),
                share(data.results().goteWins())));
    String about = data.duplicatesExact() ? "" : "about ";
    lines.add("Duplicates: " + about + data.duplicates() + " (" + share(data.duplicates()) + ")");
    if (data.agreement() != null) {
      lines.add("The score's sign names the winner: " + Figures.percent(100 * data.agreement()));
    }
    if (data.scale() != null) {
      lines.add("Best fit: result = 1 / (1 + exp(-score / " + Math.round(data.scale()) + "))");
    }
  }

  private void addScores() {
    var table = TextTable.aligned("rrrl");
    table.add(List.of("Score", "Positions", "Result"));
    for (ScoreRange range : data.scores()) {
      if (range.result() != null) {
        table.add(
            List.of(
                range.from() + " to " + range.to(),
                Long.toString(range.positions()),
                Figures.fixed(range.result(), 3),
                bar(range.positions())));
      }
    }
    add(table);
  }

  private void addPlies() {
    var table = TextTable.aligned("rrl");
    table.add(List.of("Ply", "Positions"));
    for (PlyRange range : data.plies()) {
      table.add(
          List.of(
              range.from() + (range.to() == null ? " and up" : " to " + range.to()),
              Long.toString(range.positions()),
              bar(range.positions())));
    }
    if (!data.plies().isEmpty()) {
      add(table);
    }
  }

  private void add(TextTable table) {
    lines.add("");
    lines.addAll(table.lines());
  }

  private String share(long positions) {
    return Figures.percent(100 * (double) positions / (double) data.positions());
  }

  private String bar(long positions) {
    return "#".repeat((int) (FULL_BAR * positions / data.positions()));
  }
}

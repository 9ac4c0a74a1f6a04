package kisen.web;

import java.util.ArrayList;
import java.util.List;
import kisen.report.ClosingReport;
import kisen.report.Summary;
import kisen.run.RunState;

/** The report as it goes into a pull request. */
public final class MarkdownReport {
  private MarkdownReport() {}

  /** Returns the lines, in which control characters are yet to be escaped. */
  public static List<String> of(RunState state) {
    Summary summary = Summary.of(state.standings());
    Headline headline =
        Headline.of(
            summary,
            state.goalReport(),
            summary.complete() ? RunStage.COMPLETE : RunStage.UNFINISHED);
    var lines = new ArrayList<>(List.of("### " + escaped(headline.title()), ""));
    lines.addAll(List.of(escaped(headline.detail()), "", "```text"));
    // No line starts with foreign text, so none can close the fence.
    ClosingReport.whole(state.standings(), state.goalReport()).stream()
        .filter(line -> !line.matches("-+"))
        .forEach(lines::add);
    lines.add("");
    lines.addAll(state.history());
    lines.add("```");
    return lines;
  }

  /** A name must not become a link or a tag, nor mention a person or an issue. */
  private static String escaped(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&~$]", "\\\\$0")
        .replaceAll("^(\\d*)([-+.)=])", "$1\\\\$2")
        .replaceAll("[@#]|:(?=\\S)|(?<=www)\\.", "$0&#8203;");
  }
}

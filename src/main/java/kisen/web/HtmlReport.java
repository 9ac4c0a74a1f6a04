package kisen.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.journal.JournalReader;
import kisen.report.RatingList;
import kisen.run.RunState;
import kisen.text.NaturalOrder;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** The report as one file that works offline. */
public final class HtmlReport {
  private final Path file;
  private @Nullable ReportCollector collector;

  /** The data of a run that has no engines or games to show. */
  private record HeadlineOnly(Headline headline) {}

  /** A rating list, and its names in the order of checkpoints. */
  private record Ladder(@JsonUnwrapped RatingList list, List<String> order) {}

  /**
   * Chooses the file.
   *
   * @throws BadInputException if it holds anything but an earlier report, which may be replaced
   */
  public HtmlReport(Path file) {
    this.file = file;
    if (Files.isRegularFile(file) && (JournalReader.isJournal(file) || !isReport(file))) {
      throw new BadInputException(
          file + " exists and is not a kisen report, so it is not replaced. Name another file.");
    }
  }

  /** Starts to gather a run's games, from its first on. */
  public void gather(RunState state) {
    collector = new ReportCollector(state);
    state.addListener(collector);
  }

  /** Writes the page, which with nothing gathered is that of an empty journal. */
  public void write() {
    String detail = "The journal is empty: its run has not begun, or ended before it could.";
    save(
        HtmlPage.REPORT,
        collector != null
            ? collector.snapshot(RunStage.UNFINISHED).withReplays(ReportData.MAX_GAME_BYTES)
            : new HeadlineOnly(new Headline(Headline.Tone.OPEN, "No games yet", detail)));
  }

  /** Writes the page of a rating list. */
  public void write(RatingList list) {
    List<String> names = list.ranking().stream().map(engine -> engine.row().name()).toList();
    save(HtmlPage.RATINGS, new Ladder(list, names.stream().sorted(NaturalOrder.OF_TEXT).toList()));
  }

  private void save(HtmlPage page, Record data) {
    try {
      PathUtils.createParentDirectories(file);
      Files.writeString(file, page.html(data), UTF_8);
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the report", file, e);
    }
  }

  /** An empty file, as mktemp makes, counts too. */
  private static boolean isReport(Path file) {
    byte[] signature = HtmlPage.SIGNATURE.getBytes(UTF_8);
    try (InputStream in = Files.newInputStream(file)) {
      byte[] head = in.readNBytes(signature.length);
      return head.length == 0 || Arrays.equals(head, signature);
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the report", file, e);
    }
  }
}

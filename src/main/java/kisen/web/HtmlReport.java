package kisen.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import org.apache.commons.io.file.PathUtils;

/** The report as one file that works offline. */
public final class HtmlReport {
  private final Path file;

  /** The data of a run that has no engines or games to show. */
  private record HeadlineOnly(Headline headline) {}

  /**
   * Chooses the file.
   *
   * @throws BadInputException if it holds anything but an earlier report, which may be replaced
   */
  public HtmlReport(Path file) {
    this.file = file;
    if (Files.isRegularFile(file) && !isReport(file)) {
      throw new BadInputException(
          file + " exists and is not a kisen report, so it is not replaced. Name another file.");
    }
  }

  public void write(ReportCollector collector) {
    save(collector.snapshot(Stage.UNFINISHED).withReplays(ReportData.MAX_GAME_BYTES));
  }

  /** Writes the page of a journal that has not even its first line. */
  public void writeEmpty() {
    String detail = "The journal is empty: its run has not begun, or ended before it could.";
    save(new HeadlineOnly(new Headline(Headline.Tone.OPEN, "No games yet", detail)));
  }

  private void save(Record data) {
    try {
      PathUtils.createParentDirectories(file);
      Files.writeString(file, Page.REPORT.html(data), UTF_8);
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the report", file, e);
    }
  }

  private static boolean isReport(Path file) {
    byte[] signature = Page.SIGNATURE.getBytes(UTF_8);
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(signature.length), signature);
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the report", file, e);
    }
  }
}

package kisen.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.tournament.GameNumbers;

/** Finds a run's games among the PGN or CSA records of a file, by their ids. */
final class RecordIds {
  private final Pattern id;
  private final Pattern lastLines;
  private final Renderer.Layout layout;
  private final SavedGames journal;
  private final GameNumbers found = new GameNumbers();

  /**
   * Bytes that have to go.
   *
   * @param isStray whether they are a whole game that the journal lacks, and not a piece or zeros
   */
  record Junk(long from, long to, boolean isStray) {}

  RecordIds(String runId, Renderer.Layout layout, SavedGames journal) {
    this.layout = layout;
    this.journal = journal;
    id = Pattern.compile("GameId \"" + runId + "-(\\d{1,18})\"");
    lastLines = Pattern.compile(layout.lastLines(), Pattern.MULTILINE);
  }

  /**
   * Reads the records from a position on, and returns the junk among them.
   *
   * @param ownBytes how many bytes at that position agree with the game that should be there
   */
  List<Junk> scan(Scanner records, long from, int ownBytes) {
    var junk = new ArrayList<Junk>();
    records.useDelimiter("(?=" + Pattern.quote(layout.opener()) + ")");
    for (long at = from; records.hasNext(); ) {
      String text = records.next();
      Matcher own = id.matcher(text);
      Matcher end = lastLines.matcher(text);
      int zeros = text.lastIndexOf('\0') + 1;
      int done = 0;
      if (!own.find()) {
        // It is someone else's.
      } else if (end.find(own.end()) && text.lastIndexOf('\0', end.end() - 1) < 0) {
        long number = Long.parseLong(own.group(1));
        if (!journal.has(number)) {
          junk.add(new Junk(at, at + end.end(), true));
        }
        found.add(number);
      } else {
        // What follows our piece, up to the next record, may be someone else's note.
        long ownEnd = from + ownBytes - at;
        done =
            ownEnd < own.end()
                ? text.length()
                : (int) Math.min(text.length(), Math.max(zeros, ownEnd));
        junk.add(new Junk(at, at + done, false));
      }
      for (int zero = text.indexOf('\0', done); zero >= 0; zero = text.indexOf('\0', done)) {
        done = zero;
        while (done < zeros && text.charAt(done) == '\0') {
          done++;
        }
        junk.add(new Junk(at + zero, at + done, false));
      }
      at += text.length();
    }
    return junk;
  }

  /** Tells whether the scan found that game whole. */
  boolean has(long number) {
    return found.contains(number);
  }
}

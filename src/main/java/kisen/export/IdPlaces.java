package kisen.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static kisen.export.FileSearch.NOWHERE;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Where a file has the id lines of one run's games. One pass finds them, in whatever order. */
final class IdPlaces {
  /** The lengths of what all those lines have before and after the game's number. */
  private final int before;

  private final int after;
  private final Map<String, Long> byNumber = new HashMap<>();

  /** Looks between two positions for lines that differ from a sample only in the number. */
  IdPlaces(FileSearch search, String sample, long from, long to) throws IOException {
    before = sample.lastIndexOf('-') + 1;
    after = sample.length() - sample.lastIndexOf('"');
    byte[] prefix = sample.substring(0, before).getBytes(ISO_8859_1);
    byte[] suffix = sample.substring(sample.length() - after).getBytes(ISO_8859_1);
    long at = search.indexOf(prefix, from, to);
    while (at != NOWHERE) {
      var number = new StringBuilder();
      long next = at + before;
      while (next < to && Character.isDigit(search.byteAt(next))) {
        number.append((char) search.byteAt(next++));
      }
      if (search.isAt(next, suffix)) {
        byNumber.put(number.toString(), at);
      }
      at = search.indexOf(prefix, next, to);
    }
  }

  /** Returns the place of an id line, or {@link FileSearch#NOWHERE}. */
  long of(String line) {
    return byNumber.getOrDefault(line.substring(before, line.length() - after), NOWHERE);
  }
}

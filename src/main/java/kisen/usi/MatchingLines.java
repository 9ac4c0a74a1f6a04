package kisen.usi;

import com.google.re2j.Pattern;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The lines of one search in which a pattern is found. They are only gathered while the clock runs,
 * and matched once the move is in.
 */
final class MatchingLines {
  private static final int MAX_KEPT_CHARS = 16_384;

  /** Of a flood of output, only the last so many characters are searched. */
  private static final int MAX_GATHERED_CHARS = 1 << 21;

  private final Pattern pattern;
  private final Deque<String> gathered = new ArrayDeque<>();
  private int gatheredChars;

  MatchingLines(Pattern pattern) {
    this.pattern = pattern;
  }

  void clear() {
    gathered.clear();
    gatheredChars = 0;
  }

  void add(String line) {
    if (line.length() < MAX_KEPT_CHARS) {
      gathered.add(line);
      gatheredChars += line.length() + 1;
    }
    while (gatheredChars > MAX_GATHERED_CHARS) {
      gatheredChars -= gathered.remove().length() + 1;
    }
  }

  List<String> match() {
    var kept = new ArrayList<String>();
    int keptChars = 0;
    for (String line : gathered) {
      if (keptChars + line.length() < MAX_KEPT_CHARS && pattern.matcher(line).find()) {
        kept.add(line);
        keptChars += line.length() + 1;
      }
    }
    return List.copyOf(kept);
  }
}

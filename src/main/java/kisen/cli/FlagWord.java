package kisen.cli;

import java.util.List;
import java.util.function.Supplier;
import kisen.error.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A word of a command, and where it came from.
 *
 * @param rank where two words set the same thing, the higher rank wins
 * @param place its file and line, or null if it is from no file
 */
record FlagWord(String text, int rank, @Nullable String place) {
  static final int TYPED = Integer.MAX_VALUE;
  static final int DEFAULT = Integer.MIN_VALUE;

  static List<FlagWord> all(List<String> texts, int rank) {
    return texts.stream().map(text -> new FlagWord(text, rank, null)).toList();
  }

  /** Does work with these words, and adds the file and line to an error that blames one. */
  static <T> T locatingErrors(List<FlagWord> words, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException e) {
      FlagWord blamed = null;
      for (int i = 0; i < words.size(); i++) {
        FlagWord word = words.get(i);
        boolean isBlamed =
            word.text.equals(e.culprit())
                || (i > 0 && (words.get(i - 1).text + " " + word.text).equals(e.culprit()));
        blamed = isBlamed && (blamed == null || word.rank >= blamed.rank) ? word : blamed;
      }
      throw blamed == null || blamed.place == null
          ? e
          : new BadInputException(blamed.place + ": " + e.getMessage(), e);
    }
  }
}

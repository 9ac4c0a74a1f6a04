package kisen.cli;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Guesses what a mistyped flag, key or command was meant to be. */
final class Spelling {
  private Spelling() {}

  /** Returns the known word that is the fewest edits away, if it is near. */
  static Optional<String> guess(String typed, Collection<String> known) {
    String wanted = plain(typed);
    return known.stream()
        .filter(word -> isNear(wanted, plain(word)))
        .min(Comparator.comparing(word -> edits(wanted, plain(word))));
  }

  /** One in three letters may be wrong, or the word may be cut short or run on. */
  private static boolean isNear(String typed, String word) {
    int shorter = Math.min(typed.length(), word.length());
    return edits(typed, word) <= Math.max(1, shorter / 3)
        || (shorter >= 3 && (word.startsWith(typed) || typed.startsWith(word)));
  }

  private static int edits(String typed, String word) {
    return new DamerauLevenshteinDistance().apply(typed, word);
  }

  private static String plain(String word) {
    return StringUtils.stripStart(word, "-").toLowerCase(Locale.ROOT);
  }
}

package kisen.cli;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Guesses what a mistyped flag, key or command was meant to be. */
final class Spelling {
  private Spelling() {}

  /** Returns the known word that is the fewest edits away. There must be one. */
  static String nearest(String typed, Collection<String> known) {
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    String wanted = typed.toLowerCase(Locale.ROOT);
    return known.stream()
        .min(Comparator.comparing(word -> distance.apply(wanted, word.toLowerCase(Locale.ROOT))))
        .orElseThrow();
  }
}

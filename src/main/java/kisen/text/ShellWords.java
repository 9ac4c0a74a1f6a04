package kisen.text;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;

/** Writes commands for the user to paste, so that each word reaches the program as it is. */
public final class ShellWords {
  private ShellWords() {}

  public static String join(List<String> words) {
    return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
  }

  public static String quote(String word) {
    return quote(word, File.separatorChar == '\\');
  }

  static String quote(String word, boolean windows) {
    String plain = windows ? "_+=:./\\-" : "_+=:./,@%-";
    if (!word.isEmpty()
        && word.chars().allMatch(c -> Character.isLetterOrDigit(c) || plain.indexOf(c) >= 0)) {
      return word;
    }
    return windows
        ? '"' + word.replace("\"", "\"\"") + '"'
        : "'" + word.replace("'", "'\\''") + "'";
  }
}

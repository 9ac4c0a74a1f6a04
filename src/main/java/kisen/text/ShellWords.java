package kisen.text;

import java.util.List;
import java.util.stream.Collectors;
import kisen.os.Os;
import kisen.os.WindowsCommandLine;

/** Writes commands for the user to paste, so that each word reaches the program as it is. */
public final class ShellWords {
  private ShellWords() {}

  public static String join(List<String> words) {
    return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
  }

  /** Returns a word of a kisen command for sh, or on Windows for both cmd and PowerShell. */
  public static String quote(String word) {
    return Os.IS_WINDOWS ? WindowsCommandLine.forEitherShell(word) : forSh(word);
  }

  /** Returns kisen's arguments without anything that {@link #quote} added for a shell. */
  public static List<String> asMeant(List<String> arguments) {
    return Os.IS_WINDOWS ? WindowsCommandLine.asMeant(arguments) : arguments;
  }

  /** Returns a word for a line that {@link kisen.os.Programs#shell} runs. */
  public static String forOwnShell(String word) {
    return Os.IS_WINDOWS ? WindowsCommandLine.forCmd(word) : forSh(word);
  }

  static String forSh(String word) {
    boolean isPlain =
        !word.isEmpty()
            && word.chars()
                .allMatch(c -> Character.isLetterOrDigit(c) || "_+=:./,@%-".indexOf(c) >= 0);
    return isPlain ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}

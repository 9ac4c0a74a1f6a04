package kisen.os;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Windows gives a program one line, which the program splits, and Java's own joining loses quotes
 * and lets cmd act on what a word holds. These are the rules that keep each word as it is.
 */
public final class WindowsCommandLine {
  /**
   * PowerShell passes what follows this word as it was typed, as cmd does. cmd passes the word
   * itself too, and kisen drops it.
   */
  private static final String AS_TYPED = "--%";

  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{Nd}_+=:./\\\\-]+");
  private static final Pattern SPLIT_BY_POWERSHELL = Pattern.compile("-.*[.:].*");

  /** What PowerShell changes even within quotes. It takes curly quotes for straight ones. */
  private static final Pattern CHANGED_BY_POWERSHELL =
      Pattern.compile("^$|[$`\"\\u201c-\\u201e]|%.*%|\\\\$");

  /** Such as {@code 'for=nets/*.nnue'}, as it is typed in every shell but cmd. */
  private static final Pattern SETTING_IN_SINGLE_QUOTES = Pattern.compile("^'([^'=]+=[^']*)'$");

  private static final String SCRIPT_VARIABLE = "KISEN_SCRIPT";

  private WindowsCommandLine() {}

  /** Returns a word of a kisen command in a form that both cmd and PowerShell leave as it is. */
  public static String forEitherShell(String word) {
    String quoted = forCmd(word);
    return !quoted.equals(word) && CHANGED_BY_POWERSHELL.matcher(word).find()
        ? AS_TYPED + " " + quoted
        : quoted;
  }

  /** Returns kisen's arguments without what was meant for a shell, and cmd has left in them. */
  public static List<String> asMeant(List<String> arguments) {
    return arguments.stream()
        .filter(word -> !word.equals(AS_TYPED))
        .map(word -> SETTING_IN_SINGLE_QUOTES.matcher(word).replaceFirst("$1"))
        .toList();
  }

  /**
   * Returns a word for a line of cmd. A quote inside {@code %NAME%} makes it no variable's name.
   */
  public static String forCmd(String word) {
    if (word.indexOf('%') == word.lastIndexOf('%')) {
      return quote(word, "\"\"");
    }
    var pieces = new ArrayList<String>();
    for (String piece : word.split("%", -1)) {
      pieces.add(piece.isEmpty() ? "" : enclose(piece, "\"\""));
    }
    return String.join("%", pieces);
  }

  static boolean isScript(String program) {
    return program.matches("(?is).*\\.(bat|cmd)");
  }

  /** Returns a builder for a program or script, which is the first word, and its arguments. */
  static ProcessBuilder builder(List<String> words) {
    if (isScript(words.get(0))) {
      // cmd expands variables once, so a percent sign that comes out of one stays what it is.
      ProcessBuilder builder = shell("%" + SCRIPT_VARIABLE + "%");
      String line = words.stream().map(w -> quote(w, "\"\"")).collect(Collectors.joining(" "));
      builder.environment().put(SCRIPT_VARIABLE, line);
      return builder;
    }
    var command = new ArrayList<>(words.subList(0, 1));
    // Java leaves alone a word that is in quotes already.
    words.stream().skip(1).forEach(word -> command.add(quote(word, "\\\"")));
    return new ProcessBuilder(command);
  }

  /** Returns a builder that has cmd run a line. */
  static ProcessBuilder shell(String line) {
    String cmd = System.getenv().getOrDefault("ComSpec", "cmd.exe");
    return new ProcessBuilder(cmd, "/d", "/v:off", "/s", "/c", '"' + line + '"');
  }

  private static String quote(String word, String innerQuote) {
    return PLAIN.matcher(word).matches() && !SPLIT_BY_POWERSHELL.matcher(word).matches()
        ? word
        : enclose(word, innerQuote);
  }

  /** Backslashes are doubled only where a quote follows them. */
  private static String enclose(String word, String innerQuote) {
    return '"' + word.replaceAll("(\\\\+)(?=\"|\\z)", "$1$1").replace("\"", innerQuote) + '"';
  }
}

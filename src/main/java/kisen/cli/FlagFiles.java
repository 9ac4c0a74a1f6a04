package kisen.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.io.TypedFile;

/** Replaces each {@code @FILE} by the words in that file. */
final class FlagFiles {

  private static final int MAX_FILES = 1000;

  /** As in a shell, but a backslash is a plain character, and so is an apostrophe within a word. */
  private static final String QUOTED = "\"([^\"]*)\"|(?<![^\\s=])'([^']*)'";

  private static final Pattern WORD =
      Pattern.compile("(?:" + QUOTED + "|\\S)++", Pattern.UNICODE_CHARACTER_CLASS);

  /** What shells put at the end of a line that goes on, and so what a pasted command has. */
  private static final List<String> CONTINUATIONS = List.of("\\", "^", "`");

  private final Path folder;
  private final List<Path> open = new ArrayList<>();
  private int files;

  /** A later file wins over an earlier one, and a file over those that it names. */
  private int nextRank;

  private FlagFiles(Path folder) {
    this.folder = folder;
  }

  /** {@code @@} at the start of a word stands for one {@code @}. */
  static List<FlagWord> expand(List<String> typed, Path folder) {
    return new FlagFiles(folder).expand(FlagWord.all(typed, FlagWord.TYPED));
  }

  static List<FlagWord> read(Path file, Path folder) {
    return new FlagFiles(folder).include("@" + file);
  }

  private List<FlagWord> expand(List<FlagWord> words) {
    var expanded = new ArrayList<FlagWord>();
    for (FlagWord word : words) {
      String text = word.text();
      if (text.startsWith("@@")) {
        expanded.add(new FlagWord(text.substring(1), word.rank(), word.place()));
      } else if (text.startsWith("@") && text.length() > 1) {
        expanded.addAll(FlagWord.locatingErrors(List.of(word), () -> include(text)));
      } else {
        expanded.add(word);
      }
    }
    return expanded;
  }

  private List<FlagWord> include(String reference) {
    String name = reference.substring(1);
    Path file = folder.resolve(new FlagValue("@", name).path()).normalize();
    if (open.contains(file) || ++files > MAX_FILES) {
      throw new BadInputException(
              open.contains(file)
                  ? reference + " includes itself."
                  : "A command may read " + MAX_FILES + " files of flags at most.")
          .about(reference);
    }
    open.add(file);
    List<FlagWord> words = expand(split(name, text(file, reference)));
    open.remove(file);
    int rank = nextRank++;
    return words.stream()
        .map(word -> word.rank() < 0 ? new FlagWord(word.text(), rank, word.place()) : word)
        .toList();
  }

  private static String text(Path file, String reference) {
    try {
      return TypedFile.read(file);
    } catch (IOException e) {
      throw new BadInputException(
              "Cannot read the file of flags %s: %s. For a word that starts with @, write @@."
                  .formatted(file, IoFailures.reason(e)),
              e)
          .about(reference);
    }
  }

  /** Returns the words with no rank yet. */
  private static List<FlagWord> split(String name, String text) {
    var words = new ArrayList<FlagWord>();
    int number = 0;
    for (String line : text.lines().toList()) {
      String place = name + ", line " + ++number;
      for (Matcher word = WORD.matcher(line); word.find() && !word.group().startsWith("#"); ) {
        String fault = fault(word.group());
        if (!fault.isEmpty()) {
          throw new BadInputException(place + ": " + fault);
        }
        if (!CONTINUATIONS.contains(word.group())) {
          words.add(new FlagWord(word.group().replaceAll(QUOTED, "$1$2"), -1, place));
        }
      }
    }
    return words;
  }

  private static String fault(String word) {
    String unquoted = word.replaceAll(QUOTED, "_");
    if (word.contains("\uFFFD") || word.contains("\0")) {
      return "it is not UTF-8. Save the file as UTF-8.";
    } else if (unquoted.matches(".*\".*|(.*=)?'.*")) {
      return "a quote is not closed.";
    } else if (unquoted.matches("[\u2013\u2014\u2212].*|(.*=)?[\u2018\u201C].*")) {
      return "it has a typographic dash or quote. Use the plain - or \".";
    }
    return "";
  }
}

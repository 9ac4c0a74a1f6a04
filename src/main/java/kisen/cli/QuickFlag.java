package kisen.cli;

import java.util.List;
import kisen.error.BadInputException;
import kisen.text.FlagGroups;

/** Spells out Fastchess's {@code -quick} as the flags that it stands for. */
final class QuickFlag {
  static final String FLAG = "-quick";

  private QuickFlag() {}

  /** A flag that the user gives as well wins over the one that -quick would add. */
  static List<String> expand(List<String> args) {
    if (!args.contains(FLAG)) {
      return args;
    }
    List<String> expanded =
        FlagGroups.rewrite(
            args,
            group ->
                group.flag().equals(FLAG)
                    ? group.words().stream().flatMap(word -> spelledOut(word).stream()).toList()
                    : group.all());
    if (args.stream().noneMatch(word -> TimeControls.isOne(word))) {
      expanded.addAll(List.of("-each", "tc=10+0.1"));
    }
    int concurrency = Math.max(1, Runtime.getRuntime().availableProcessors() - 2);
    for (String usual :
        List.of(
            "-rounds 25000",
            "-concurrency " + concurrency,
            "-draw movenumber=60 movecount=16 score=8",
            "-output format=cutechess")) {
      List<String> words = List.of(usual.split(" "));
      if (!args.contains(words.get(0))) {
        expanded.addAll(words);
      }
    }
    return expanded;
  }

  private static List<String> spelledOut(String word) {
    if (word.startsWith("cmd=")) {
      return List.of("-engine", word, "name=" + word.substring("cmd=".length()));
    }
    if (word.startsWith("book=")) {
      return List.of("-openings", "file=" + word.substring("book=".length()), "order=random");
    }
    throw new BadInputException(FLAG + " " + word + ": expected cmd=ENGINE twice, and book=FILE.");
  }
}

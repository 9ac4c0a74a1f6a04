package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import kisen.error.BadInputException;
import kisen.text.FlagGroups;

/**
 * Translates what OpenBench and ShogiBench workers send into kisen's own flags. Workers were
 * written against other runners' behaviour, not their documents, so this applies under -testEnv
 * alone.
 */
final class WorkerDialect {
  static final String FLAG = "-testEnv";

  private static final Set<String> RECORD_FORMATS = Set.of("pgn", "kif", "csa");
  private static final String CHESS_PROTOCOL = "proto=uci";
  private static final String RULE_24 = "canonical-yaneuraou-csarule24-v1";

  private WorkerDialect() {}

  static List<String> translate(List<String> args) {
    // OpenBench speaks to Fastchess. ShogiBench speaks to shogitest, which counts as kisen does.
    boolean countsFullMoves = args.contains(FLAG) && args.contains(CHESS_PROTOCOL);
    return translateWords(
        countsFullMoves ? FlagGroups.rewrite(args, WorkerDialect::inPlies) : args);
  }

  /** Translates all but the counts of moves. */
  static List<String> translateWords(List<String> args) {
    return args.contains(FLAG)
        ? FlagGroups.rewrite(args, group -> translate(group, args.contains("-rounds")))
        : args;
  }

  /** Fastchess counts a move of each side as one, and numbers them from the start of the game. */
  private static List<String> inPlies(FlagGroups.Group group) {
    List<String> words = group.words();
    List<String> doubled = join(group.flag(), words, WorkerDialect::doubled);
    return switch (group.flag()) {
      case "-maxmoves" -> doubled;
      case "-resign" -> words.contains("twosided=true") ? doubled : group.all();
      case "-draw" -> {
        if (words.stream().noneMatch(word -> word.startsWith("from="))) {
          doubled.add("from=start");
        }
        yield doubled;
      }
      default -> group.all();
    };
  }

  private static String doubled(String word) {
    int value = word.indexOf('=') + 1;
    return word.matches("(movenumber=|movecount=)?\\d{1,8}")
        ? word.substring(0, value) + 2 * Integer.parseInt(word.substring(value))
        : word;
  }

  private static List<String> translate(FlagGroups.Group group, boolean hasRounds) {
    String flag = group.flag();
    List<String> words = group.words();
    return switch (flag) {
      case "-engine", "-each" -> join(flag, engineSettings(words), WorkerDialect::fixedTime);
      case "-games" -> join(hasRounds ? flag : "-rounds", words, word -> word);
      case "-openings" -> join(flag, words, WorkerDialect::bookFormat);
      case "-ruleprofile" -> join("-impasse", words, WorkerDialect::impasse);
      // Workers ask for Chess960 whenever the book's name has 960 or FRC in it.
      case "-variant" -> words.equals(List.of("fischerandom")) ? List.of() : group.all();
      default -> flag.startsWith("-tb") ? List.of() : group.all();
    };
  }

  private static List<String> join(String flag, List<String> words, UnaryOperator<String> change) {
    var joined = new ArrayList<>(List.of(flag));
    words.forEach(word -> joined.add(change.apply(word)));
    return joined;
  }

  /** Workers add tuned values and networks after a test's own options, so the last one counts. */
  private static List<String> engineSettings(List<String> words) {
    var kept = new ArrayList<String>();
    for (String word : words) {
      if (word.startsWith("option.") && word.contains("=")) {
        String key = word.substring(0, word.indexOf('=') + 1);
        kept.removeIf(earlier -> earlier.startsWith(key));
      }
      if (!word.equals(CHESS_PROTOCOL) && !word.startsWith("option.Syzygy")) {
        kept.add(word);
      }
    }
    return kept;
  }

  /** ShogiBench's st=1000 is in milliseconds, and OpenBench's st=1.00 in seconds. */
  private static String fixedTime(String word) {
    return word.matches("st=\\d{1,9}")
        ? "tc=movetime=" + TimeControls.asSeconds(word.substring("st=".length()))
        : word;
  }

  /** Workers send the book's file suffix, whatever it is. */
  private static String bookFormat(String word) {
    if (!word.startsWith("format=")) {
      return word;
    }
    String suffix = word.substring("format=".length()).toLowerCase(Locale.ROOT);
    return "format=" + (RECORD_FORMATS.contains(suffix) ? suffix : "epd");
  }

  private static String impasse(String profile) {
    if (!profile.equals(RULE_24)) {
      throw new BadInputException("-ruleprofile " + profile + ": expected " + RULE_24 + ".");
    }
    return "24";
  }
}

package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import kisen.error.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Translates what OpenBench and ShogiBench workers send into kisen's own flags. Workers were
 * written against other runners' behaviour, not their documents, so this applies under -testEnv
 * alone.
 */
final class WorkerDialect {
  static final String FLAG = "-testEnv";

  private static final Set<String> RECORD_FORMATS = Set.of("pgn", "kif", "csa");
  private static final String RULE_24 = "canonical-yaneuraou-csarule24-v1";

  private WorkerDialect() {}

  static List<String> translate(List<String> args) {
    if (!args.contains(FLAG)) {
      return args;
    }
    var translated = new ArrayList<String>();
    String flag = "";
    for (String arg : args) {
      flag = arg.startsWith("-") ? arg : flag;
      String word = arg.startsWith("-") ? flag(arg, args) : value(flag, arg);
      if (word != null) {
        translated.add(word);
      }
    }
    if (!args.contains("autooptions=on")) {
      translated.addAll(List.of("-each", "autooptions=off"));
    }
    return translated;
  }

  private static @Nullable String flag(String flag, List<String> args) {
    if (flag.equals("-games") && !args.contains("-rounds")) {
      return "-rounds";
    }
    return flag.equals("-ruleprofile") ? "-impasse" : flag.startsWith("-tb") ? null : flag;
  }

  private static @Nullable String value(String flag, String word) {
    return switch (flag) {
      case "-engine", "-each" -> engineSetting(word);
      case "-openings" -> word.startsWith("format=") ? bookFormat(word) : word;
      case "-ruleprofile" -> impasse(word);
      default -> flag.startsWith("-tb") ? null : word;
    };
  }

  private static @Nullable String engineSetting(String word) {
    if (word.matches("st=\\d{1,9}")) {
      String seconds = TimeControls.asSeconds(word.substring("st=".length()));
      return "tc=movetime=" + seconds;
    }
    return word.equals("proto=uci") || word.startsWith("option.Syzygy") ? null : word;
  }

  /** Workers send the book's file suffix, whatever it is. */
  private static String bookFormat(String word) {
    String suffix = word.substring("format=".length()).toLowerCase(Locale.ROOT);
    return RECORD_FORMATS.contains(suffix) ? word : "format=epd";
  }

  private static String impasse(String profile) {
    if (!profile.equals(RULE_24)) {
      throw new BadInputException("-ruleprofile " + profile + ": expected " + RULE_24 + ".");
    }
    return "24";
  }
}

package kisen.cli;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Stack;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.error.BadInputException;
import kisen.text.FlagGroups;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The text that was typed for a flag or key. Each reading of it either succeeds, or fails with a
 * message that names the flag and what it accepts.
 *
 * @param label what stood before the text, such as {@code "-rounds "} or {@code "-sprt elo0="}
 */
record FlagValue(String label, String text) {
  long whole(long min, long max) {
    try {
      long number = Long.parseLong(text);
      if (number >= min && number <= max) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Gets the same message as a number out of range.
    }
    throw expected("a whole number from " + min + " to " + max);
  }

  int integer(int min, int max) {
    return (int) whole(min, max);
  }

  /** Reads a seed. Other runners take any 64 bits, signed or not. */
  long seed() {
    if (!text.matches("-?\\d{1,20}") || new BigInteger(text).bitLength() > Long.SIZE) {
      throw expected("a whole number of up to 64 bits");
    }
    return new BigInteger(text).longValue();
  }

  /** Reads a finite number with a decimal point. */
  double decimal() {
    try {
      double number = new BigDecimal(text).doubleValue();
      if (Double.isFinite(number)) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Gets the same message as a number too large.
    }
    throw expected("a number such as 2 or 0.05");
  }

  boolean isOn() {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "on" -> true;
      case "false", "off" -> false;
      default -> throw expected("true or false (on or off)");
    };
  }

  /** Returns the choice that was typed, whatever its case. */
  String oneOf(String... choices) {
    for (String choice : choices) {
      if (choice.equalsIgnoreCase(text)) {
        return choice;
      }
    }
    throw expected(choices.length == 1 ? choices[0] : "one of " + String.join(", ", choices));
  }

  /** Reads a path. Not every shell expands {@code ~/} after an equals sign, so it is done here. */
  Path path() {
    if (text.isEmpty()) {
      throw expected("a path");
    }
    try {
      return Path.of(
          text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text);
    } catch (InvalidPathException e) {
      throw expected("a valid path");
    }
  }

  Charset charset() {
    try {
      Charset charset = Charset.forName(text);
      if (charset.canEncode() && "\n".getBytes(charset).length == 1) {
        return charset;
      }
    } catch (IllegalArgumentException e) {
      // Gets the same message as an encoding that does not extend ASCII.
    }
    throw expected("an encoding that extends ASCII, such as UTF-8 or windows-31j");
  }

  /**
   * Splits the text at white space, except within quotes. These open a word or follow an equals
   * sign, so that an apostrophe in a path stays what it is.
   */
  List<String> words() {
    String quoted = "(?<![^\\s=])(?:\"([^\"]*)\"|'([^']*)')";
    var words = new ArrayList<String>();
    Matcher word = Pattern.compile("(?:" + quoted + "|\\S)++").matcher(text);
    while (word.find()) {
      words.add(word.group().replaceAll(quoted, "$1$2"));
    }
    return words;
  }

  /** Returns the typed value, or else one that stands for the flag's default. */
  static FlagValue or(@Nullable FlagValue typed, String fallback) {
    return typed != null ? typed : new FlagValue("", fallback);
  }

  /** Uses the value if it was typed, and otherwise leaves the default as it is. */
  static void ifGiven(@Nullable FlagValue typed, Consumer<FlagValue> use) {
    if (typed != null) {
      use.accept(typed);
    }
  }

  BadInputException expected(String accepted) {
    return refused("expected " + accepted + ".");
  }

  BadInputException refused(String cause) {
    String typed = label.endsWith("=") ? label.substring(label.lastIndexOf(' ') + 1) : label;
    return new BadInputException(label + Printable.excerpt(text) + ": " + cause)
        .about(typed + text);
  }

  /** Fills a {@code Value} field, which stays null if its flag is absent. */
  static final class ValueConsumer implements IParameterConsumer {
    @Override
    @SuppressWarnings("JdkObsolete") // picocli hands over a Stack.
    public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
      String flag = ((OptionSpec) option).names()[0];
      boolean isOptional = option.arity().min() == 0;
      boolean isGiven =
          !args.isEmpty()
              && !(isOptional
                  ? FlagGroups.isFlag(args.peek()) || isParameter(args.peek(), command)
                  : command.optionsMap().containsKey(args.peek()));
      if (!isGiven && !isOptional) {
        throw new BadInputException(
                flag + " needs a value: " + flag + " " + option.paramLabel() + ".")
            .about(flag);
      }
      var value = new FlagValue(flag + " ", isGiven ? args.pop() : "");
      FlagValue earlier = option.getValue();
      if (earlier != null && !earlier.equals(value)) {
        throw value.refused(flag + " is already given as " + earlier.text() + ". Give it once.");
      }
      option.setValue(value);
    }

    /** In {@code resume -watch run.jsonl} the optional number is left out. */
    private static boolean isParameter(String word, CommandSpec command) {
      return !command.positionalParameters().isEmpty() && !word.matches("-?\\d+");
    }
  }
}

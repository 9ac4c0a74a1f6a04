package kisen.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Stack;
import kisen.error.BadInputException;
import kisen.text.FlagGroups;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The {@code key=value} words after a flag such as {@code -pgnout}.
 *
 * <p>Ask for every key that the flag has, and then call {@link #refuseOthers}: the keys that were
 * asked for are the known ones, so they are listed nowhere else.
 */
final class Settings {
  private final String flag;
  private final Map<String, String> values = new LinkedHashMap<>();
  private final Set<String> asked = new LinkedHashSet<>();

  Settings(String flag) {
    this.flag = flag;
  }

  /** Adds a word. The same key twice is an error, unless the values agree. */
  void add(String word) {
    int equals = word.indexOf('=');
    if (equals <= 0) {
      throw new BadInputException(
              flag
                  + " "
                  + Printable.excerpt(word)
                  + ": expected key=value. Quote a value with spaces.")
          .about(word);
    }
    String key = word.substring(0, equals);
    String value = word.substring(equals + 1);
    String earlier = values.putIfAbsent(key, value);
    if (earlier != null && !earlier.equals(value)) {
      throw new BadInputException(
              flag + " has both " + key + "=" + earlier + " and " + word + ". Give only one.")
          .about(word);
    }
  }

  /** Returns settings of the same flag that have no words yet. */
  Settings blank() {
    return new Settings(flag);
  }

  /** Returns what a key is set to, without taking it for a known one. */
  String text(String key) {
    return values.getOrDefault(key, "");
  }

  /** Returns the keys in the order typed. */
  List<String> keys() {
    return List.copyOf(values.keySet());
  }

  @Nullable FlagValue get(String key) {
    asked.add(key);
    String text = values.get(key);
    return text == null ? null : value(key, text);
  }

  FlagValue get(String key, String fallback) {
    FlagValue value = get(key);
    return value == null ? value(key, fallback) : value;
  }

  /** Returns a key that must be there. Call it after {@link #refuseOthers}, which finds typos. */
  FlagValue require(String key) {
    FlagValue value = get(key);
    if (value == null) {
      throw new BadInputException(flag + " needs " + key + "=.").about(flag);
    }
    return value;
  }

  /** Refuses any key that was not asked for and is not among those that will be required. */
  void refuseOthers(String... required) {
    asked.addAll(List.of(required));
    for (String key : values.keySet()) {
      if (!asked.contains(key)) {
        throw new BadInputException(
                (flag + " has no key " + Printable.excerpt(key) + "=. ")
                    + Spelling.guess(key, asked)
                        .map(known -> "Did you mean " + known + "=?")
                        .orElse("It takes " + String.join("=, ", asked) + "=."))
            .about(key + "=" + values.get(key));
      }
    }
  }

  /** Tells whether the word gives a value to a key that has been asked for. */
  boolean knows(String word) {
    return word.contains("=") && asked.contains(word.substring(0, word.indexOf('=')));
  }

  private FlagValue value(String key, String text) {
    return new FlagValue(flag + " " + key + "=", text);
  }

  /** Takes the words up to the next flag. */
  @SuppressWarnings("JdkObsolete") // picocli hands over a Stack.
  static List<String> takeWords(Stack<String> args) {
    var words = new ArrayList<String>();
    while (!args.isEmpty() && !FlagGroups.isFlag(args.peek())) {
      words.add(args.pop());
    }
    return words;
  }

  /** Fills a {@code Settings} field, which stays null if its flag is absent. Repeats add up. */
  static class SettingsConsumer implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
      Settings settings = option.getValue();
      if (settings == null) {
        settings = new Settings(((OptionSpec) option).names()[0]);
        option.setValue(settings);
      }
      spelledOut(takeWords(args), option).forEach(settings::add);
    }

    List<String> spelledOut(List<String> words, ArgSpec option) {
      return words;
    }
  }

  /**
   * Serves a flag that writes somewhere: a word with no key is its {@code file=} or {@code dir=}.
   */
  static final class OutputConsumer extends SettingsConsumer {
    @Override
    List<String> spelledOut(List<String> words, ArgSpec option) {
      String key = option.paramLabel().startsWith("dir=") ? "dir=" : "file=";
      for (int i = 0; i < words.size(); i++) {
        if (!words.get(i).contains("=") && words.stream().noneMatch(word -> word.startsWith(key))) {
          words.set(i, key + words.get(i));
        }
      }
      return words;
    }
  }
}

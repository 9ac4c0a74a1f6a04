package kisen.usi;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An option that an engine declares.
 *
 * @param type {@code check}, {@code spin}, {@code combo}, {@code button}, {@code string} or {@code
 *     filename}, unless the engine made one up
 * @param choices a combo's values
 */
public record UsiOption(
    String name, String type, String defaultValue, long min, long max, List<String> choices) {

  /** How USI spells a string with nothing in it. */
  static final String EMPTY = "<empty>";

  private static final Set<String> TYPES =
      Set.of("check", "spin", "combo", "button", "string", "filename");

  /** Returns a line that declares all of it but the default. */
  String declaration() {
    var line = new StringBuilder("option name " + name + " type " + type);
    line.append(min == Long.MIN_VALUE ? "" : " min " + min);
    line.append(max == Long.MAX_VALUE ? "" : " max " + max);
    choices.forEach(choice -> line.append(" var ").append(choice));
    return line.toString();
  }

  /** Reads an {@code option} line, or returns null if it has no name or no type. */
  public static @Nullable UsiOption parse(String line) {
    List<String> words = List.of(line.strip().split("[ \t]+"));
    int typeAt = typeKeyword(words);
    if (typeAt < 3 || typeAt + 1 == words.size() || !words.get(1).equals("name")) {
      return null;
    }
    String type = words.get(typeAt + 1);
    String defaultValue = "";
    long min = Long.MIN_VALUE;
    long max = Long.MAX_VALUE;
    var choices = new ArrayList<String>();
    for (int key = typeAt + 2, end; key < words.size(); key = end) {
      end = endOfValue(words, key, type);
      String value = String.join(" ", words.subList(key + 1, end));
      switch (words.get(key)) {
        case "default" -> defaultValue = value.equals(EMPTY) ? "" : value;
        case "min" -> min = number(value, min);
        case "max" -> max = number(value, max);
        case "var" -> choices.add(value);
        default -> {}
      }
    }
    String name = String.join(" ", words.subList(2, typeAt));
    return new UsiOption(name, type, defaultValue, min, max, List.copyOf(choices));
  }

  /** A name may have the word "type" in it too. */
  private static int typeKeyword(List<String> words) {
    for (int at = 3; at + 1 < words.size(); at++) {
      if (words.get(at).equals("type") && TYPES.contains(words.get(at + 1))) {
        return at;
      }
    }
    return words.indexOf("type");
  }

  /** Text runs to the end of the line, and a combo's choice may be any word, even a keyword. */
  private static int endOfValue(List<String> words, int key, String type) {
    boolean isCombo = type.equals("combo");
    // In "default var a" the default is empty, and in "default var var var" it is "var".
    boolean mayBeEmpty =
        !isCombo
            || (words.get(key).equals("default")
                && key + 2 < words.size()
                && words.get(key + 1).equals("var")
                && !words.get(key + 2).equals("var"));
    Set<String> keywords =
        isCombo ? Set.of("var", "default") : Set.of("default", "min", "max", "var");
    boolean hasDefault = words.subList(0, key + 1).contains("default");
    int end = Math.min(words.size(), mayBeEmpty ? key + 1 : key + 2);
    while (end < words.size()
        && (isText(type)
            || !keywords.contains(words.get(end))
            || (isCombo && hasDefault && words.get(end).equals("default")))) {
      end++;
    }
    return end;
  }

  /** Tells whether the value is free text, which may name a file. */
  public boolean isText() {
    return isText(type);
  }

  private static boolean isText(String type) {
    return type.equals("string") || type.equals("filename");
  }

  /** Says what is wrong with the declaration, to follow the option's name, or gives null. */
  public @Nullable String flaw() {
    if (!TYPES.contains(type)) {
      return "has the type " + type + ", and USI has no such type";
    }
    String takes = type.equals("button") ? null : objection(defaultValue);
    return takes == null ? null : "has the default \"" + defaultValue + "\", but takes " + takes;
  }

  /** Returns the value as the engine spells it, where only the case differs. */
  String spelled(String value) {
    for (String choice : choices) {
      if (choice.equalsIgnoreCase(value)) {
        return choice;
      }
    }
    return isSwitch() ? value.toLowerCase(Locale.ROOT) : value;
  }

  /** Returns the value, or for a number out of range the nearest within it. */
  String nearestAllowed(String value) {
    return type.equals("spin") && number(value, 0) == number(value, 1)
        ? Long.toString(Math.max(min, Math.min(max, number(value, 0))))
        : value;
  }

  /** Returns what the option takes if that value is not it, and otherwise null. */
  @Nullable String objection(String value) {
    if (isSwitch()) {
      return value.equals("true") || value.equals("false") ? null : "true or false";
    }
    if (type.equals("spin")) {
      boolean isNumber = number(value, 0) == number(value, 1);
      return isNumber && number(value, 0) >= min && number(value, 0) <= max
          ? null
          : "a whole number from " + min + " to " + max;
    }
    return choices.isEmpty() || choices.contains(value)
        ? null
        : "one of " + String.join(", ", choices);
  }

  private boolean isSwitch() {
    return type.equals("check") || type.equals("button");
  }

  /** Reads a whole number, or returns the fallback if the text is none. */
  public static long number(String text, long fallback) {
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException e) {
      return fallback;
    }
  }
}

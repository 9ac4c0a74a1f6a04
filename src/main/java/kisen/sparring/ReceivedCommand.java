package kisen.sparring;

import java.math.BigInteger;
import java.util.List;
import kisen.error.BadInputException;
import kisen.text.Printable;
import org.apache.commons.text.StringTokenizer;

/** A command to the engine, in which each value follows its name. */
record ReceivedCommand(List<String> all) {
  static ReceivedCommand of(String command) {
    return new ReceivedCommand(new StringTokenizer(command).getTokenList());
  }

  String name() {
    return all.isEmpty() ? "" : all.get(0);
  }

  boolean has(String name) {
    return all.contains(name);
  }

  /** Returns all the words after a name, or none if it is absent. */
  List<String> after(String name) {
    return has(name) ? all.subList(all.indexOf(name) + 1, all.size()) : List.of();
  }

  /** Returns the word after a name, or the fallback if the name is absent. */
  String text(String name, String fallback) {
    return !has(name) ? fallback : after(name).isEmpty() ? "" : after(name).get(0);
  }

  /** Returns the words after a name, up to the end or to the first of some others. */
  String phrase(String name, List<String> ends) {
    return String.join(" ", after(name).stream().takeWhile(word -> !ends.contains(word)).toList());
  }

  /** Like {@link #text}, for a number. Seeds come unsigned too, so only the low 64 bits count. */
  long number(String name, long fallback) {
    String text = text(name, "");
    try {
      return has(name) ? new BigInteger(text).longValue() : fallback;
    } catch (NumberFormatException e) {
      throw new BadInputException(
          name + " needs a whole number, not \"" + Printable.excerpt(text) + "\".", e);
    }
  }
}

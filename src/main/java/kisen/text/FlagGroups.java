package kisen.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Splits a command line where its flags begin. */
public final class FlagGroups {
  private FlagGroups() {}

  /** A flag, and the words up to the next. The first group's flag may be any word. */
  public record Group(String flag, List<String> words) {
    public List<String> all() {
      var all = new ArrayList<>(List.of(flag));
      all.addAll(words);
      return all;
    }
  }

  /** Returns the arguments with each group replaced by what the function makes of it. */
  public static List<String> rewrite(List<String> args, Function<Group, List<String>> change) {
    var rewritten = new ArrayList<String>();
    for (int start = 0, end = 1; end <= args.size(); end++) {
      if (end == args.size() || isFlag(args.get(end))) {
        rewritten.addAll(change.apply(new Group(args.get(start), args.subList(start + 1, end))));
        start = end;
      }
    }
    return rewritten;
  }

  /** Returns the arguments without those flags and their words. */
  public static List<String> without(List<String> args, String... flags) {
    return rewrite(args, group -> List.of(flags).contains(group.flag) ? List.of() : group.all());
  }

  public static boolean isFlag(String word) {
    return word.startsWith("-");
  }
}

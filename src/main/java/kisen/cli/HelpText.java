package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kisen.cli.CommandUsage.Item;
import org.apache.commons.text.WordUtils;

/** Lays out a command's {@code --help} in 80 columns, examples first. */
final class HelpText {
  static final String ALL_FLAG = "--help-all";

  private static final int WIDTH = 80;
  private static final int WIDEST_TERM = 22;

  /** The flags of a match that short help explains. It only names the others. */
  private static final Set<String> COMMON =
      Set.of(
          "-engine", "-each", "-sprt", "-race", "-rounds", "-openings", "-concurrency", "-watch");

  private final List<String> lines = new ArrayList<>();

  private HelpText(CommandUsage usage) {
    wrap("", String.join(" ", usage.description()));
    if (!usage.notes().isEmpty()) {
      lines.add("");
      lines.addAll(usage.notes());
    }
  }

  static List<String> ofCommand(CommandUsage usage) {
    var help = new HelpText(usage);
    var entries = new ArrayList<>(usage.parameters());
    usage.flags().stream().filter(flag -> !flag.hidden()).forEach(entries::add);
    help.table("Usage: " + usage.synopsis(), entries);
    help.commands(usage);
    return help.lines;
  }

  /** A match has too many flags for two screens, unless all were asked for. */
  static List<String> ofMatch(CommandUsage usage, boolean all) {
    var help = new HelpText(usage);
    var explained = new ArrayList<Item>();
    var named = new ArrayList<String>();
    for (Item flag : usage.flags()) {
      if (all || COMMON.contains(flag.name())) {
        explained.add(flag);
      } else if (!flag.hidden() && !flag.name().equals(ALL_FLAG)) {
        named.add(flag.name());
      }
    }
    help.table("Flags:", explained);
    if (!all) {
      help.heading("More flags, which " + ALL_FLAG + " and man kisen explain:");
      help.wrap("  ", String.join(" ", named));
    }
    help.commands(usage);
    return help.lines;
  }

  private void commands(CommandUsage usage) {
    if (!usage.commands().isEmpty()) {
      table(
          "Commands, each with its own --help:",
          usage.commands().stream()
              .map(command -> new Item(command.name(), command.word(), command.summary(), false))
              .toList());
    }
  }

  private void heading(String text) {
    lines.add("");
    lines.add(text);
  }

  private void table(String heading, List<Item> entries) {
    heading(heading);
    int longest = entries.stream().mapToInt(entry -> entry.form().length()).max().orElse(0);
    int column = 2 + Math.min(longest, WIDEST_TERM) + 2;
    for (Item entry : entries) {
      String term = "  " + entry.form();
      if (term.length() + 2 > column) {
        lines.add(term);
        term = "";
      }
      wrap(term + " ".repeat(column - term.length()), entry.text());
    }
  }

  /** Lines after the first are indented by the width of {@code start}. */
  private void wrap(String start, String text) {
    String newline = "\n" + " ".repeat(start.length());
    String wrapped = start + WordUtils.wrap(text, WIDTH - start.length(), newline, false);
    lines.addAll(wrapped.lines().toList());
  }
}

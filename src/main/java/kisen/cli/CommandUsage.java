package kisen.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * What a command's declaration says about it, ready for help and the man page to lay out.
 *
 * @param name the words that call the command, such as {@code kisen fixtures add}
 * @param notes the declaration's footer, which is mostly examples and keeps its lines
 */
record CommandUsage(
    String name,
    List<String> description,
    List<String> notes,
    List<Item> parameters,
    List<Item> flags,
    List<CommandUsage> commands) {

  /** A flag or a parameter. {@code form} is how it is typed, such as {@code -rounds N}. */
  record Item(String name, String form, String text, boolean hidden) {}

  static CommandUsage of(CommandLine command) {
    CommandSpec spec = command.getCommandSpec();
    var notes = new ArrayList<String>();
    notes.addAll(lines(spec.usageMessage().footerHeading()));
    notes.addAll(lines(spec.usageMessage().footer()));
    return new CommandUsage(
        spec.qualifiedName(),
        lines(spec.usageMessage().description()),
        notes,
        spec.positionalParameters().stream().map(CommandUsage::parameter).toList(),
        spec.options().stream().filter(flag -> !flag.usageHelp()).map(CommandUsage::flag).toList(),
        command.getSubcommands().values().stream().map(CommandUsage::of).toList());
  }

  /** Returns the last word of the name. */
  String word() {
    return name.substring(name.lastIndexOf(' ') + 1);
  }

  String summary() {
    return description.get(0);
  }

  String synopsis() {
    var words = new ArrayList<>(List.of(name));
    parameters.forEach(parameter -> words.add(parameter.form()));
    if (!commands.isEmpty()) {
      words.add("COMMAND");
    }
    if (!flags.isEmpty()) {
      words.add("[FLAGS]");
    }
    return String.join(" ", words);
  }

  private static Item parameter(PositionalParamSpec parameter) {
    String form = parameter.paramLabel() + (parameter.isMultiValue() ? "..." : "");
    return entry(parameter.paramLabel(), parameter.required() ? form : optional(form), parameter);
  }

  private static Item flag(OptionSpec flag) {
    String form = String.join(", ", flag.names());
    if (flag.arity().max() > 0) {
      form += " " + (flag.arity().min() > 0 ? flag.paramLabel() : optional(flag.paramLabel()));
    }
    return entry(flag.names()[0], form, flag);
  }

  private static Item entry(String name, String form, ArgSpec argument) {
    return new Item(name, form, String.join(" ", lines(argument.description())), argument.hidden());
  }

  private static String optional(String form) {
    return "[" + form + "]";
  }

  /** Declarations are format strings, in which {@code %n} ends a line. */
  private static List<String> lines(String... texts) {
    return Arrays.stream(texts)
        .flatMap(text -> text.replace("%n", "\n").replace("%%", "%").lines())
        .filter(line -> !line.isBlank())
        .toList();
  }
}

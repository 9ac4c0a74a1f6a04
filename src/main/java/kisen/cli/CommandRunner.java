package kisen.cli;

import java.util.List;
import java.util.Set;
import kisen.error.BadInputException;
import kisen.error.ClosedPipeException;
import kisen.error.RunFailedException;
import kisen.run.Version;
import kisen.text.Printable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs the command that the arguments name, and turns a failure into one line and a status. */
final class CommandRunner {
  private CommandRunner() {}

  static int run(List<String> args, Context context) {
    try {
      List<FlagWord> words = FlagFiles.expand(args, context.folder());
      if (words.isEmpty() && !args.isEmpty()) {
        throw new BadInputException(Printable.excerpt(args.get(0)) + " holds no flags.");
      }
      int status = FlagWord.locatingErrors(words, () -> execute(FlagLayers.merge(words), context));
      context.terminal().flush();
      return status;
    } catch (BadInputException e) {
      context.terminal().note("Error: " + e.getMessage());
      return ExitStatus.BAD_INPUT;
    } catch (RunFailedException e) {
      context.terminal().note("Error: " + e.getMessage());
      return ExitStatus.FAILED;
    } catch (ClosedPipeException e) {
      return ExitStatus.CLOSED_PIPE;
    } finally {
      context.terminal().clearStatus();
    }
  }

  static int execute(List<String> args, Context context) {
    if (!args.isEmpty() && args.get(0).equals("help")) {
      return execute(
          args.size() == 1 ? List.of("--help") : List.of(args.get(1), "--help"), context);
    }
    CommandLine named = args.isEmpty() ? null : Commands.named(args.get(0), context);
    CommandLine parser = named != null ? named : Commands.parser(new PlayCommand(context, args));
    ParseResult parsed =
        parse(parser, named != null ? args.subList(1, args.size()) : MatchFlags.spelledOut(args));
    while (parsed.hasSubcommand()) {
      parsed = parsed.subcommand();
    }
    CommandLine command = parsed.commandSpec().commandLine();
    if (parsed.isUsageHelpRequested()
        || parsed.hasMatchedOption(HelpText.ALL_FLAG)
        || args.isEmpty()) {
      help(named, parsed, context).forEach(context.out()::println);
      return args.isEmpty() ? ExitStatus.BAD_INPUT : ExitStatus.OK;
    }
    if (parsed.isVersionHelpRequested()) {
      context.out().println("kisen " + Version.number());
      return ExitStatus.OK;
    }
    return command.<Subcommand>getCommand().call();
  }

  private static List<String> help(
      @Nullable CommandLine named, ParseResult parsed, Context context) {
    if (named == null) {
      boolean all = parsed.hasMatchedOption(HelpText.ALL_FLAG);
      return HelpText.ofMatch(CommandUsage.of(Commands.all(context)), all);
    }
    named.setCommandName("kisen " + named.getCommandName());
    return HelpText.ofCommand(CommandUsage.of(parsed.commandSpec().commandLine()));
  }

  /** Fills the command's fields from the arguments. */
  static ParseResult parse(CommandLine parser, List<String> args) {
    try {
      return parser.parseArgs(args.toArray(new String[0]));
    } catch (UnmatchedArgumentException e) {
      String word = e.getUnmatched().get(0);
      throw new BadInputException(unknown(word, args.indexOf(word) == 0, e.getCommandLine()), e)
          .about(word);
    } catch (ParameterException e) {
      if (e.getCause() instanceof BadInputException cause) {
        throw cause;
      }
      throw new BadInputException(e.getMessage() + ".", e);
    }
  }

  private static String unknown(String word, boolean first, CommandLine command) {
    String typed = Printable.excerpt(word);
    if (word.startsWith("-tb")) {
      return typed + " is for chess only: shogi has no endgame tablebases. Leave it out.";
    }
    if (word.equals("-debug") && command.getCommand() instanceof PlayCommand) {
      return "Unknown flag -debug. Use -log file=FILE engine=true to see what the engines say.";
    }
    Set<String> flags = command.getCommandSpec().optionsMap().keySet();
    if (command.getCommand() instanceof ResumeCommand
        && Commands.parser(new MatchFlags()).getCommandSpec().optionsMap().containsKey(word)) {
      return "A run's settings are fixed when it starts, so a resume does not take %s. Start a new run, or see kisen resume --help."
          .formatted(typed);
    }
    if (word.startsWith("-")) {
      return ("Unknown flag " + typed + ". ")
          + Spelling.guess(word, flags)
              .map(flag -> "Did you mean " + flag + "?")
              .orElse("See --help.");
    }
    if (first && command.getCommand() instanceof PlayCommand && word.matches("[a-zA-Z]+")) {
      return ("Unknown command " + typed + ". ")
          + Spelling.guess(word, Commands.NAMES)
              .map(name -> "Did you mean kisen " + name + "?")
              .orElse("The commands are " + String.join(", ", Commands.NAMES) + ".");
    }
    return "Unexpected argument " + typed + ". Quote a value that has spaces, or see --help.";
  }
}

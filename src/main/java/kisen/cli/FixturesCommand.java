package kisen.cli;

import kisen.error.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(name = "fixtures", description = "Test a move generator, or write cases for one.")
final class FixturesCommand extends Subcommand {
  private FixturesCommand(Context context) {
    super(context);
  }

  static CommandLine withSubcommands(Context context) {
    return new CommandLine(new FixturesCommand(context))
        .addSubcommand(new FixturesCheckCommand(context))
        .addSubcommand(new FixturesAddCommand(context))
        .addSubcommand(new FixturesEditCommand(context));
  }

  @Override
  public Integer call() {
    throw new BadInputException(
        "kisen fixtures needs a command, such as check, add or edit. See kisen fixtures --help.");
  }
}

package kisen.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Option;

/**
 * What all commands share. A command returns its exit status, or throws {@link
 * kisen.error.BadInputException} or {@link kisen.error.RunFailedException}.
 */
abstract class Subcommand implements Callable<Integer> {
  final Context context;

  @Option(
      names = {"--help", "-help", "-h"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  Subcommand(Context context) {
    this.context = context;
  }

  @Override
  public abstract Integer call();
}

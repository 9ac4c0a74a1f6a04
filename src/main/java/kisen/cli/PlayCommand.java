package kisen.cli;

import picocli.CommandLine.Command;

/** Plays games: {@code kisen FLAGS}. */
@Command(name = "kisen", versionProvider = Version.class)
final class PlayCommand extends Subcommand {
  PlayCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    return ExitStatus.BAD_INPUT;
  }
}

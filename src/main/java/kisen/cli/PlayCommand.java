package kisen.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Starts a new run: {@code kisen FLAGS}. */
@Command(
    name = "kisen",
    description = "Plays matches, tournaments and SPRT tests between USI shogi engines.",
    footer = {
      "Examples:",
      "  kisen demo",
      "  kisen test my-branch --base main",
      "  kisen -engine cmd=./dev -engine cmd=./base -each tc=10+0.1 \\",
      "        option.Threads=1 -concurrency 4 -sprt elo0=0 elo1=5",
      "  kisen -engine cmd=./e 'for=nets/*' 'option.EvalFile={}' nodes=20000 -race",
      "In any command, @FILE stands for the words in that file."
    })
final class PlayCommand extends Subcommand {
  @Mixin private final MatchFlags flags = new MatchFlags();

  @Option(
      names = {"--version", "-version", "-v"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Option(names = HelpText.ALL_FLAG, help = true, description = "Explain every flag.")
  boolean helpAll;

  private final List<String> typed;

  /** {@code typed} is the arguments as the user gave them, which the journal keeps. */
  PlayCommand(Context context, List<String> typed) {
    super(context);
    this.typed = typed;
  }

  @Override
  public Integer call() {
    FlagValue toResume = flags.journal.toResume();
    if (toResume != null) {
      return ResumeCommand.fromConfigFlag(toResume, typed, context);
    }
    return flags.play(flags.builder(context.folder()).build(), typed, context);
  }
}

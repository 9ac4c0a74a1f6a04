package kisen.cli;

import java.util.ArrayList;
import java.util.List;
import kisen.os.Programs;
import kisen.usi.EngineCommand;
import picocli.CommandLine.Command;

/** Shows an SPRT from start to verdict: {@code kisen demo}. */
@Command(
    name = "demo",
    description = "Run a short SPRT between two strengths of the built-in engine.")
final class DemoCommand extends Subcommand {
  DemoCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    var engine = new ArrayList<>(Programs.kisen(Main.class));
    String program = "cmd=" + engine.remove(0);
    engine.add("engine");
    var args = new ArrayList<>(List.of("-each", program, EngineCommand.argsSetting(engine)));
    String match =
        "-engine name=strong nodes=2000 -engine name=weak nodes=200 -sprt elo0=0 elo1=50"
            + " -concurrency 2 -journal off";
    args.addAll(List.of(match.split(" ")));
    context.terminal().note("The built-in engine at 2,000 nodes a move plays itself at 200.");
    int status = CommandRunner.execute(args, context);
    if (status == ExitStatus.OK) {
      context.terminal().note("Now test your own patch:");
      context
          .terminal()
          .note("  kisen -engine cmd=./dev -engine cmd=./base -each tc=10+0.1 -sprt elo0=0 elo1=5");
    }
    return status;
  }
}

package kisen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.error.IoFailures;
import kisen.os.Programs;
import kisen.usi.EngineCommand;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Shows a run from start to end, with the built-in engine: {@code kisen demo}. */
@Command(name = "demo", description = "Run a short SPRT, or tune, with the built-in engine.")
final class DemoCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "tune", description = "Show a tune in place of an SPRT.")
  private String topic = "sprt";

  DemoCommand(Context context) {
    super(context);
  }

  @Override
  public Integer call() {
    return new FlagValue("kisen demo", topic).oneOf("sprt", "tune").equals("tune")
        ? tune()
        : show(
            "The built-in engine at 2,000 nodes a move plays itself at 200.",
            List.of(),
            "-engine name=strong nodes=2000 -engine name=weak nodes=200 -sprt elo0=0 elo1=50",
            "Now test your own patch:",
            "kisen -engine cmd=./dev -engine cmd=./base -each tc=10+0.1 -sprt elo0=0 elo1=5");
  }

  private int tune() {
    try {
      Path params = Files.createTempFile("kisen-demo", ".txt");
      try {
        Files.writeString(
            params, "RookValue, 200, 0, 1800\nGoldValue, 150, 0, 1100\nKingAttack, 10, 0, 400\n");
        return show(
            "The built-in engine starts with three poor values, and tunes them at 100 nodes a move.",
            List.of("tune", "--params", params.toString()),
            "-engine nodes=100 -rounds 1000",
            "Now tune your own engine:",
            "kisen tune --params params.txt -engine cmd=./dev -each tc=5+0.05");
      } finally {
        Files.delete(params);
      }
    } catch (IOException e) {
      throw IoFailures.cannotWrite(
          "the demo's parameters", FileUtils.getTempDirectory().toPath(), e);
    }
  }

  private int show(String intro, List<String> command, String flags, String advice, String next) {
    var engine = new ArrayList<>(Programs.kisen(Main.class));
    String program = "cmd=" + engine.remove(0);
    engine.add("engine");
    var args = new ArrayList<>(command);
    args.addAll(List.of("-each", program, EngineCommand.argsSetting(engine)));
    args.addAll(List.of((flags + " -concurrency 2 -journal off").split(" ")));
    context.terminal().note(intro);
    int status = CommandRunner.execute(args, context);
    if (status == ExitStatus.OK) {
      context.terminal().note(advice);
      context.terminal().note("  " + next);
    }
    return status;
  }
}

package kisen.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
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
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String engine =
        "args=-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp \"%s\" %s engine"
            .formatted(absoluteClassPath().replace("\"", "\"\""), Main.class.getName());
    var args = new ArrayList<>(List.of("-each", "cmd=" + java, engine));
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

  /** An engine runs in its program's folder, where relative entries would lead nowhere. */
  private static String absoluteClassPath() {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> Path.of(entry).toAbsolutePath().toString())
        .collect(Collectors.joining(File.pathSeparator));
  }
}

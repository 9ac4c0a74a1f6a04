package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kisen.Installed;
import kisen.Unix;

/** A kisen that leads a process group of its own on Linux, as one started from a terminal does. */
final class KisenProcess implements AutoCloseable {
  private final Arena arena;
  private final Process process;

  KisenProcess(Arena arena, List<String> arguments) throws IOException {
    this(arena, "exec \"$@\" >out", arguments);
  }

  /** Starts it from a shell script in which {@code "$@"} is the command. */
  KisenProcess(Arena arena, String script, List<String> arguments) throws IOException {
    Unix.SIGNALS.require();
    this.arena = arena;
    // A build that runs in the background would pass on that it ignores SIGINT.
    var command = new ArrayList<>(List.of("setsid", "env", "--default-signal"));
    command.addAll(List.of("KISEN_JAVA_OPTS=-Xmx64m", "sh", "-c", script));

    command.addAll(List.of("sh", Installed.kisen().toString()));
    command.addAll(arguments);
    process =
        new ProcessBuilder(command)
            .directory(arena.folder.toFile())
            .redirectError(arena.folder.resolve("err").toFile())
            .start();
  }

  /** Sends a signal, such as TERM, to kisen alone or to its engines as well. */
  void signal(String name, boolean wholeGroup) throws IOException, InterruptedException {
    String kill = "kill -s " + name + " -- " + (wholeGroup ? "-" : "") + process.pid();
    assertThat(new ProcessBuilder("sh", "-c", kill).start().waitFor()).isZero();
  }

  /** Closes the pipe that stdout goes to, if the script left it so. */
  void closeOutput() throws IOException {
    process.getInputStream().close();
  }

  Kisen awaitExit() throws InterruptedException {
    return new Kisen(process.waitFor(), arena.read("out"), arena.read("err"));
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}

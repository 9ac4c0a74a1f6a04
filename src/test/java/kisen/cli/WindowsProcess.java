package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kisen.Installed;
import kisen.os.Programs;

/** A program in a console of its own on Windows, with its output in the arena's files. */
final class WindowsProcess implements AutoCloseable {
  private final Arena arena;
  private final String name = "process-" + System.nanoTime();
  private final Process process;

  WindowsProcess(Arena arena, ProcessBuilder builder) throws IOException {
    this.arena = arena;
    process =
        builder
            .directory(arena.folder.toFile())
            .redirectOutput(arena.folder.resolve(name + ".out").toFile())
            .redirectError(arena.folder.resolve(name + ".err").toFile())
            .start();
    process.getOutputStream().close();
  }

  /** Returns a builder for the kisen.exe of the archive. */
  static ProcessBuilder kisen(List<String> arguments) {
    var words = new ArrayList<>(List.of(Installed.kisen().toString()));
    words.addAll(arguments);
    return Programs.builder(words);
  }

  /** Returns a builder for src/test/c/windows_console.c. */
  static ProcessBuilder console(String action, String value) {
    String program = Installed.forWindows("windows_console.exe").toString();
    return Programs.builder(List.of(program, action, value));
  }

  static Kisen run(Arena arena, ProcessBuilder builder) throws IOException, InterruptedException {
    try (var process = new WindowsProcess(arena, builder)) {
      return process.awaitExit();
    }
  }

  void pressCtrlC() throws IOException, InterruptedException {
    assertThat(run(arena, console("ctrl-c", Long.toString(process.pid()))).status()).isZero();
  }

  Kisen awaitExit() throws InterruptedException {
    return new Kisen(process.waitFor(), text(".out"), text(".err"));
  }

  private String text(String ending) {
    return arena.read(name + ending).replace("\r\n", "\n");
  }

  /** Ends it as the Task Manager does. */
  void kill() {
    process.destroyForcibly().onExit().join();
  }

  @Override
  public void close() {
    kill();
  }
}

package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import kisen.text.Terminal;
import kisen.tournament.StopSignal;
import kisen.usi.ScriptedEngine;
import kisen.usi.Ticker;

/** Runs a kisen command in this process, as if typed in a folder, and keeps what it printed. */
public record Kisen(int status, String out, String err) {
  public static Kisen run(Path folder, String... args) {
    return run(folder, List.of(args));
  }

  public static Kisen run(Path folder, List<String> args) {
    return run(folder, "", args);
  }

  public static Kisen run(Path folder, String input, List<String> args) {
    return run(folder, input, args, new StopSignal());
  }

  /** Runs a command that finds Ctrl-C already pressed. */
  static Kisen interrupted(Path folder, String... args) {
    var interrupt = new StopSignal();
    interrupt.raise();
    return run(folder, "", List.of(args), interrupt);
  }

  private static Kisen run(Path folder, String input, List<String> args, StopSignal interrupt) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var stdout = new PrintStream(out, true, UTF_8);
    var terminal = new Terminal(stdout, new PrintStream(err, true, UTF_8));
    var in = new ByteArrayInputStream(input.getBytes(UTF_8));
    File skipped = folder.resolve(ScriptedEngine.SKIPPED).toFile();
    Ticker ticker = () -> System.nanoTime() + 1_000_000_000 * skipped.length();
    var context = new Context(folder.toAbsolutePath(), in, stdout, terminal, interrupt, ticker);
    int status = CommandRunner.run(args, context);
    return new Kisen(status, text(out), text(err));
  }

  private static String text(ByteArrayOutputStream bytes) {
    return bytes.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }
}

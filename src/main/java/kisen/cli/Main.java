package kisen.cli;

import java.io.Console;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import kisen.os.ProcessMarks;
import kisen.os.StandardStreams;
import kisen.text.ShellWords;
import kisen.text.Terminal;
import kisen.tournament.StopSignal;
import kisen.usi.Ticker;

/** Connects the commands to the process: its streams, its signals and its exit status. */
public final class Main {
  /**
   * How long an interrupted command may take to save its work and end its engines. We promise 3 s,
   * and the JVM takes 0.3 s more to halt while a thread is blocked on a pipe.
   */
  private static final Duration TIME_TO_STOP = Duration.ofMillis(2300);

  private Main() {}

  @SuppressWarnings("SystemConsoleNull")
  public static void main(String[] args) {
    // Without this, JDK 22 to 24 offer a console even when the output is a pipe.
    System.setProperty("jdk.console", "java.base");
    // No flag is a date or a Groovy closure, and looking for them slows every launch.
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    System.setProperty("picocli.disable.closures", "true");
    Console console = System.console();
    var streams = StandardStreams.open(console);
    var interrupt = new StopSignal();
    var done = new StopSignal();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> onSignal(interrupt, done)));
    var terminal =
        new Terminal(
            streams.out(),
            streams.err(),
            streams.charset(),
            console != null,
            interrupt::awaitLateSignal);
    var context =
        new Context(
            Path.of("").toAbsolutePath(),
            System.in,
            streams.out(),
            terminal,
            interrupt,
            Ticker.SYSTEM);
    int status = ExitStatus.FAILED;
    try {
      status = CommandRunner.run(ShellWords.asMeant(List.of(args)), context);
    } catch (RuntimeException | Error bug) {
      bug.printStackTrace(streams.err());
    }
    done.raise();
    Runtime.getRuntime().halt(interrupt.isRaised() ? ExitStatus.INTERRUPTED : status);
  }

  /** Lets the command end by itself. If it does not in time, no engine may outlive us even so. */
  private static void onSignal(StopSignal interrupt, StopSignal done) {
    interrupt.raise();
    if (!interrupt.hasHandler() || !done.await(TIME_TO_STOP)) {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      ProcessMarks.kill(label -> true);
    }
    Runtime.getRuntime().halt(ExitStatus.INTERRUPTED);
  }
}

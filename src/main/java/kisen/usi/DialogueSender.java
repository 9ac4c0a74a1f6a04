package kisen.usi;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import kisen.game.PlayerFault;
import kisen.text.Printable;
import kisen.text.Terminal;
import kisen.usi.TrafficListener.Pipe;

/** Sends a {@link Dialogue} to an engine at the engine's own pace, and shows all that is said. */
public final class DialogueSender implements AutoCloseable {
  /** A debugger may hold the engine for any time. */
  private static final Duration NO_LIMIT = Duration.ofDays(365);

  private final Charset charset;
  private final Terminal terminal;
  private final Map<Pipe, ByteArrayOutputStream> unfinishedLines = new EnumMap<>(Pipe.class);
  private final EngineProcess process;

  /** Starts the engine. */
  public DialogueSender(
      Watchdog watchdog, EngineCommand command, Charset charset, Terminal terminal) {
    this.charset = charset;
    this.terminal = terminal;
    for (Pipe pipe : Pipe.values()) {
      unfinishedLines.put(pipe, new ByteArrayOutputStream());
    }
    process = watchdog.start(command, charset, this::show);
  }

  /** Returns once the engine has given the last answer that is due. */
  public void send(List<Prompt> prompts) throws PlayerFault {
    SupervisedThread.run(
        () -> {
          for (Prompt prompt : prompts) {
            process.awaitExit(TimeUnit.MICROSECONDS.toMillis(prompt.delayMicros()));
            process.send(prompt.command(), NO_LIMIT);
            String answer = prompt.answer();
            if (answer != null) {
              process.readUntil("send " + answer, NO_LIMIT, line -> line.startsWith(answer));
            }
          }
        });
  }

  private void show(Pipe pipe, byte[] bytes, int from, int to) {
    synchronized (unfinishedLines) {
      ByteArrayOutputStream line = Objects.requireNonNull(unfinishedLines.get(pipe));
      for (int at = from; at < to; at++) {
        if (bytes[at] == '\n') {
          print(pipe, line);
        } else if (line.size() < LineReader.MAX_LINE_BYTES) {
          line.write(bytes[at]);
        }
      }
    }
  }

  private void print(Pipe pipe, ByteArrayOutputStream line) {
    String text = Printable.output(line.toString(charset));
    line.reset();
    if (pipe == Pipe.STDERR) {
      terminal.note(text);
    } else {
      terminal.result((pipe == Pipe.STDIN ? "> " : "< ") + text);
      terminal.flush();
    }
  }

  /** Ends the engine, and shows any line that it left unfinished. */
  @Override
  public void close() {
    process.quit(EngineLimits.DEFAULT.ping());
    synchronized (unfinishedLines) {
      unfinishedLines.forEach(
          (pipe, line) -> {
            if (line.size() > 0) {
              print(pipe, line);
            }
          });
    }
  }
}

package kisen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.Await;
import kisen.text.Terminal;
import kisen.tournament.StopSignal;
import kisen.usi.Ticker;

/** A command that serves a page, run on another thread until it ends or is closed. */
final class ServingKisen implements AutoCloseable {
  private static final Pattern URL = Pattern.compile("(http://\\S+)\\R");

  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final StopSignal interrupt = new StopSignal();
  private final CompletableFuture<Integer> status;

  ServingKisen(Path folder, List<String> args) {
    var out = new PrintStream(printed, true, UTF_8);
    var context =
        new Context(
            folder,
            InputStream.nullInputStream(),
            out,
            new Terminal(out, out),
            interrupt,
            Ticker.SYSTEM);
    status =
        CompletableFuture.supplyAsync(
            () -> CommandRunner.run(args, context), work -> new Thread(work).start());
  }

  /** Waits for the address that the command prints. */
  String url() {
    Await.until("an address", () -> status.isDone() || URL.matcher(printed()).find());
    Matcher url = URL.matcher(printed());
    if (!url.find()) {
      throw new AssertionError("No address in: " + printed());
    }
    return url.group(1);
  }

  int awaitStatus() {
    return status.join();
  }

  private String printed() {
    return printed.toString(UTF_8);
  }

  /** Presses Ctrl-C. */
  @Override
  public void close() {
    interrupt.raise();
    awaitStatus();
  }
}

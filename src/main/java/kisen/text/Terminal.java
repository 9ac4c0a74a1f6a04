package kisen.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.function.BooleanSupplier;
import kisen.error.RunFailedException;
import kisen.os.Os;

/**
 * The one way to the user's screen: results on stdout, all else on stderr. Every line is escaped,
 * so text from an engine or a file cannot forge a line or steer the terminal. Thread-safe.
 */
public final class Terminal {
  private final PrintStream out;
  private final PrintStream err;
  private final Charset charset;
  private final boolean interactive;
  private final BooleanSupplier isInterrupted;
  private final StringBuilder results = new StringBuilder();
  private boolean asciiOnly;
  private int statusLength;

  /**
   * Writes to the given streams.
   *
   * @param interactive whether a person is watching both, so that a status line may be shown
   * @param isInterrupted asked when stdout fails, since Ctrl-C also ends a reader such as tee
   */
  public Terminal(
      PrintStream out,
      PrintStream err,
      Charset charset,
      boolean interactive,
      BooleanSupplier isInterrupted) {
    this.isInterrupted = isInterrupted;
    this.out = out;
    this.err = err;
    this.charset = charset;
    this.interactive = interactive;
  }

  /** Writes UTF-8, and shows no status line. */
  public Terminal(PrintStream out, PrintStream err) {
    this(out, err, UTF_8, false, () -> false);
  }

  /** From now on escapes all but ASCII and shows no status line, as OpenBench workers need. */
  public synchronized void useAsciiOnly() {
    asciiOnly = true;
  }

  /** Adds a line of results, which appears at the next {@link #flush}. */
  public synchronized void result(String line) {
    results.append(escape(line)).append(System.lineSeparator());
  }

  /** Adds a line of tab-separated results. */
  public synchronized void row(String... cells) {
    for (int i = 0; i < cells.length; i++) {
      results.append(escape(cells[i])).append(i + 1 < cells.length ? "\t" : System.lineSeparator());
    }
  }

  /**
   * Writes out the results so far. If an interrupt has closed stdout, they go to stderr.
   *
   * @throws RunFailedException if stdout is closed or full
   */
  public synchronized void flush() {
    if (!writeResults()) {
      throw new RunFailedException("Cannot write to standard output: it is closed or full.");
    }
  }

  public void warn(String line) {
    note("Warning: " + line);
  }

  /** Writes a line that is no result to stderr, at once and after the results so far. */
  public synchronized void note(String line) {
    writeResults();
    clearStatus();
    write(err, escape(line) + System.lineSeparator());
  }

  /** Shows a line until anything else is written. A pipe never gets it. */
  public synchronized void status(String line) {
    if (interactive && !asciiOnly) {
      writeResults();
      String text = escape(line);
      overwriteLine(text + " ".repeat(Math.max(0, statusLength - text.length())), "");
      statusLength = text.length();
    }
  }

  public synchronized void clearStatus() {
    if (statusLength > 0) {
      overwriteLine(" ".repeat(statusLength), "\r");
      statusLength = 0;
    }
  }

  /** In a narrow window a line would wrap, and a carriage return then reach only its last part. */
  private void overwriteLine(String text, String after) {
    write(err, "\r" + (Os.HAS_ANSI_TERMINAL ? "\033[?7l" + text + "\033[?7h" : text) + after);
  }

  private boolean writeResults() {
    if (results.isEmpty()) {
      return true;
    }
    clearStatus();
    write(out, results.toString());
    boolean isDiverted = out.checkError() && isInterrupted.getAsBoolean();
    if (isDiverted) {
      write(err, results.toString());
    }
    results.setLength(0);
    return isDiverted || !out.checkError();
  }

  private void write(PrintStream stream, String text) {
    stream.writeBytes(text.getBytes(charset));
    stream.flush();
  }

  private String escape(String line) {
    return asciiOnly ? Printable.ascii(line) : Printable.line(line);
  }
}

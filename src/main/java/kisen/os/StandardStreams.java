package kisen.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** stdout and stderr, and the encoding that they take. For a pipe or a file it is UTF-8. */
public record StandardStreams(PrintStream out, PrintStream err, Charset charset) {
  static final int STD_OUTPUT_HANDLE = -11;
  private static final int STD_ERROR_HANDLE = -12;

  public static StandardStreams open(@Nullable Console console) {
    Charset charset = console == null || Os.IS_WINDOWS ? UTF_8 : console.charset();
    return new StandardStreams(
        new PrintStream(stream(FileDescriptor.out, STD_OUTPUT_HANDLE), false, charset),
        new PrintStream(stream(FileDescriptor.err, STD_ERROR_HANDLE), false, charset),
        charset);
  }

  private static OutputStream stream(FileDescriptor file, int standardHandle) {
    OutputStream console = Os.IS_WINDOWS ? WindowsConsole.open(standardHandle) : null;
    return console != null ? console : new FileOutputStream(file);
  }
}

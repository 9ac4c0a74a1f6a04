package kisen.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import org.apache.commons.io.output.WriterOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes characters to a console, which would read bytes by its code page, such as 932. */
final class WindowsConsole extends Writer {
  private final Pointer handle;

  private WindowsConsole(Pointer handle) {
    this.handle = handle;
  }

  /** Returns a stream that takes UTF-8, or null if the standard handle is no console. */
  static @Nullable OutputStream open(int standardHandle) {
    Pointer handle = Kernel32.handle("GetStdHandle", standardHandle);
    if (!Kernel32.succeeds("GetConsoleMode", handle, new IntByReference())) {
      return null;
    }
    try {
      return WriterOutputStream.builder()
          .setWriter(new WindowsConsole(handle))
          .setCharset(UTF_8)
          .setWriteImmediately(true)
          .get();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    var written = new IntByReference();
    for (int at = offset; at < offset + length; at += written.getValue()) {
      char[] rest = Arrays.copyOfRange(text, at, offset + length);
      if (!Kernel32.succeeds("WriteConsoleW", handle, rest, rest.length, written, null)) {
        throw new IOException("the console is closed");
      }
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}

package kisen.export;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import kisen.text.Bytes;
import org.jspecify.annotations.Nullable;

/** A file that others may append to as well. A pipe or a device counts as always empty. */
final class SharedFile implements Closeable {
  private final FileChannel appender;

  /** A channel that appends can neither read nor write in place. */
  private final @Nullable FileChannel editor;

  SharedFile(Path path) throws IOException {
    appender = FileChannel.open(path, CREATE, APPEND);
    try {
      editor = Files.isRegularFile(path) ? FileChannel.open(path, READ, WRITE) : null;
    } catch (IOException e) {
      appender.close();
      throw e;
    }
  }

  long size() throws IOException {
    return editor == null ? 0 : editor.size();
  }

  /** Returns so many bytes from a position on, or fewer if the file ends first. */
  byte[] read(long position, int count) throws IOException {
    var buffer = ByteBuffer.allocate(count);
    int read = 0;
    while (editor != null && buffer.hasRemaining() && read >= 0) {
      read = editor.read(buffer, position + buffer.position());
    }
    return buffer.hasRemaining()
        ? Arrays.copyOf(buffer.array(), buffer.position())
        : buffer.array();
  }

  /** Returns so many bytes before a position, or fewer if the file starts later. */
  byte[] readBefore(long position, int count) throws IOException {
    long start = Math.max(0, position - count);
    return read(start, (int) (position - start));
  }

  /** Appends all the bytes or, if the disk fills up, none. */
  void append(Bytes bytes) throws IOException {
    var buffer = ByteBuffer.wrap(bytes.array(), 0, bytes.length());
    try {
      while (buffer.hasRemaining()) {
        appender.write(buffer);
      }
    } catch (IOException e) {
      takeBack(Arrays.copyOf(bytes.array(), buffer.position()));
      throw e;
    }
  }

  private void takeBack(byte[] written) throws IOException {
    long size = size();
    if (written.length > 0 && Arrays.equals(readBefore(size, written.length), written)) {
      truncate(size - written.length);
    }
  }

  void overwrite(long position, byte[] bytes) throws IOException {
    var buffer = ByteBuffer.wrap(bytes);
    while (buffer.hasRemaining()) {
      Objects.requireNonNull(editor).write(buffer, position + buffer.position());
    }
  }

  void truncate(long size) throws IOException {
    if (editor != null) {
      editor.truncate(size);
    }
  }

  @Override
  public void close() throws IOException {
    try (appender) {
      if (editor != null) {
        editor.close();
      }
    }
  }
}

package kisen.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import kisen.io.HeldFile;
import org.jspecify.annotations.Nullable;

/** A file that others may append to as well. A pipe or a device counts as always empty. */
final class SharedFile implements Closeable {
  private final Path path;
  private final FileChannel appender;

  /** A channel that appends can neither read nor write in place. */
  private final @Nullable HeldFile held;

  SharedFile(Path path) throws IOException {
    this.path = path;
    HeldFile.createFolderOf(path);
    appender = FileChannel.open(path, CREATE, APPEND);
    try {
      held = Files.isRegularFile(path) ? HeldFile.open(path, READ, WRITE) : null;
    } catch (IOException e) {
      appender.close();
      throw e;
    }
  }

  boolean isRegular() {
    return held != null;
  }

  /** Returns the file to read and edit, which must be {@linkplain #isRegular regular}. */
  HeldFile held() {
    return Objects.requireNonNull(held);
  }

  long size() throws IOException {
    return held == null ? 0 : held.size();
  }

  /** Returns so many bytes before a position, or fewer if the file starts later. */
  byte[] readBefore(long position, int count) throws IOException {
    long start = Math.max(0, position - count);
    return held == null ? new byte[0] : held.read(start, (int) (position - start));
  }

  /** Reads on from a position. The stream must not be closed, as that would close the file. */
  InputStream from(long position) throws IOException {
    return new BufferedInputStream(Channels.newInputStream(held().channel().position(position)));
  }

  /** Returns what must stand at a position before a record can. */
  String jointAt(long position, Renderer.Layout layout) throws IOException {
    return layout.jointAfter(new String(readBefore(position, 8), ISO_8859_1));
  }

  /** Appends all the bytes or, if the disk fills up, none. */
  void append(byte[] bytes, int from, int to) throws IOException {
    var buffer = ByteBuffer.wrap(bytes, from, to - from);
    try {
      while (buffer.hasRemaining()) {
        appender.write(buffer);
      }
    } catch (IOException e) {
      byte[] written = Arrays.copyOfRange(bytes, from, buffer.position());
      if (written.length > 0 && Arrays.equals(readBefore(size(), written.length), written)) {
        truncate(size() - written.length);
      }
      throw e;
    }
  }

  void truncate(long size) throws IOException {
    if (held != null) {
      held.channel().truncate(size);
    }
  }

  /** Copies bytes that are about to be removed to a file beside this one, and returns that. */
  Path setAside(long from, long to) throws IOException {
    Path aside = path.resolveSibling(path.getFileName() + ".removed");
    try (FileChannel out = FileChannel.open(aside, CREATE, APPEND)) {
      for (long at = from; at < Math.min(to, size()); ) {
        at += held().channel().transferTo(at, to - at, out);
      }
      out.force(false);
    }
    return aside;
  }

  @Override
  public void close() throws IOException {
    try (appender;
        held) {
      // Both close, whichever fails.
    }
  }
}

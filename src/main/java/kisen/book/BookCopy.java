package kisen.book;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import kisen.error.IoFailures;
import kisen.error.RunFailedException;
import org.jspecify.annotations.Nullable;

/**
 * A private copy of a book's text, so that nothing done to the file can change a run.
 *
 * <p>The first few megabytes stay in memory. The rest goes to a temporary file, which the operating
 * system removes however the process ends. One thread adds the text; then any may read it.
 */
final class BookCopy {
  private static final int MEMORY_BYTES = 4 << 20;

  /** A part of the text. */
  interface Part {
    byte[] read(int from, int to);
  }

  private long length;
  private @Nullable FileChannel tempFile;

  /** Keeps the first bytes of the text, which the caller must not change afterwards. */
  Part add(byte[] text, int count) {
    long offset = length - MEMORY_BYTES;
    length += count;
    if (offset < 0) {
      return new InMemory(text);
    }
    try {
      if (tempFile == null) {
        // Files.createTempFile would spend tens of milliseconds on starting a SecureRandom.
        String name = "kisen-book-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
        tempFile =
            FileChannel.open(folder().resolve(name), CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
      }
      for (var buffer = ByteBuffer.wrap(text, 0, count); buffer.hasRemaining(); ) {
        tempFile.write(buffer, offset + buffer.position());
      }
      return new OnDisk(tempFile, offset);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  long length() {
    return length;
  }

  private static Path folder() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  private static RunFailedException failure(IOException e) {
    return new RunFailedException(
        "Cannot keep a copy of the book in "
            + folder()
            + ": "
            + IoFailures.reason(e)
            + ". Make room there, or set KISEN_JAVA_OPTS=-Djava.io.tmpdir=FOLDER.",
        e);
  }

  private static final class InMemory implements Part {
    private final byte[] text;

    InMemory(byte[] text) {
      this.text = text;
    }

    @Override
    public byte[] read(int from, int to) {
      return Arrays.copyOfRange(text, from, to);
    }
  }

  private record OnDisk(FileChannel file, long offset) implements Part {
    @Override
    public byte[] read(int from, int to) {
      var buffer = ByteBuffer.allocate(to - from);
      try {
        while (buffer.hasRemaining()) {
          if (file.read(buffer, offset + from + buffer.position()) < 0) {
            throw new EOFException();
          }
        }
      } catch (IOException e) {
        throw failure(e);
      }
      return buffer.array();
    }
  }
}

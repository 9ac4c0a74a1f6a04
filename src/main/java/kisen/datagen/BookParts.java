package kisen.datagen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kisen.os.BusyFiles;
import org.apache.commons.io.IOUtils;

/**
 * Writes the parts of a book side by side, and joins them. The book appears whole or not at all.
 */
final class BookParts implements Closeable {
  private final Path book;
  private final List<FileChannel> files = new ArrayList<>();
  private final List<OutputStream> buffers = new ArrayList<>();

  BookParts(Path book) {
    this.book = book;
  }

  /** Adds a line to a part. The parts, counted from 0, must get their first lines in order. */
  void add(int part, String line) throws IOException {
    if (part == files.size()) {
      files.add(FileChannel.open(scratch(part), CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE));
      buffers.add(new BufferedOutputStream(Channels.newOutputStream(files.get(part))));
    }
    buffers.get(part).write((line + "\n").getBytes(UTF_8));
  }

  /** A resume needs the book as much as it needs the journal, so it is synced likewise. */
  void join() throws IOException {
    Path whole = scratch(files.size());
    try {
      try (FileChannel out = FileChannel.open(whole, CREATE_NEW, WRITE)) {
        for (int part = 0; part < files.size(); part++) {
          buffers.get(part).flush();
          Channels.newInputStream(files.get(part).position(0))
              .transferTo(Channels.newOutputStream(out));
        }
        out.force(false);
      }
      BusyFiles.move(whole, book, REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(whole);
    }
  }

  private Path scratch(int number) {
    long process = ProcessHandle.current().pid();
    return book.resolveSibling(book.getFileName() + "." + process + "-" + number + ".tmp");
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(files.toArray(new FileChannel[0]));
  }
}

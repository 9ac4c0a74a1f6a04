package kisen.io;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.Checksum;
import kisen.os.BusyFiles;
import kisen.os.FileIdentity;
import org.jspecify.annotations.Nullable;

/**
 * A file that stays open, and so can be put back whole after it was deleted, or replaced by an old
 * copy as editors and sync tools do. Reads and writes go by position, so threads may share it.
 */
public final class HeldFile implements Closeable {
  private static final int CHUNK_BYTES = 1 << 16;

  private final Path path;
  private final FileChannel channel;
  private final @Nullable Object identity;
  private Closeable protection = () -> {};

  private HeldFile(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
    identity = FileIdentity.of(path);
  }

  public static HeldFile open(Path path, OpenOption... options) throws IOException {
    return new HeldFile(path, FileChannel.open(path, options));
  }

  /** Opens a file to read and write, and creates it and its folders if need be. */
  public static HeldFile create(Path path) throws IOException {
    createFolderOf(path);
    return open(path, CREATE, READ, WRITE);
  }

  /** Creates the folder that a file is to lie in, unless it or a link to it is there. */
  public static void createFolderOf(Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.exists(folder)) {
      Files.createDirectories(folder);
    }
  }

  /** Has Windows refuse to delete or rename the file while it is open. */
  public void protect() throws IOException {
    protection = BusyFiles.protect(path);
  }

  public void delete() throws IOException {
    protection.close();
    Files.delete(path);
  }

  public Path path() {
    return path;
  }

  public FileChannel channel() {
    return channel;
  }

  public long size() throws IOException {
    return channel.size();
  }

  /** Tells whether that name leads to this file. */
  public boolean isAt(Path name) {
    return identity != null && identity.equals(FileIdentity.of(name));
  }

  public boolean isInPlace() {
    return isAt(path);
  }

  /** Returns so many bytes from a position on, or fewer if the file ends first. */
  public byte[] read(long position, int count) throws IOException {
    var buffer = ByteBuffer.allocate(count);
    while (buffer.hasRemaining() && channel.read(buffer, position + buffer.position()) >= 0) {
      // A read may bring less than there is.
    }
    return buffer.hasRemaining()
        ? Arrays.copyOf(buffer.array(), buffer.position())
        : buffer.array();
  }

  public void write(long position, ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      position += channel.write(bytes, position);
    }
  }

  /**
   * Adds the bytes between two positions to a checksum, and tells whether the file has them all.
   */
  public boolean addTo(Checksum checksum, long from, long to) throws IOException {
    var buffer = ByteBuffer.allocate((int) Math.max(0, Math.min(CHUNK_BYTES, to - from)));
    for (long at = from; at < to; at += buffer.limit()) {
      if (channel.read(buffer.clear().limit((int) Math.min(CHUNK_BYTES, to - at)), at) < 0) {
        return false;
      }
      checksum.update(buffer.flip());
    }
    return true;
  }

  /** Gives a copy of this file what it lacks. Returns false, and writes nothing, if it is none. */
  public boolean complete(HeldFile copy) throws IOException {
    long common = Math.min(size(), copy.size());
    for (long at = 0; at < common; at += CHUNK_BYTES) {
      int count = (int) Math.min(CHUNK_BYTES, common - at);
      if (!Arrays.equals(read(at, count), copy.read(at, count))) {
        return false;
      }
    }
    for (long at = common; at < size(); at += CHUNK_BYTES) {
      copy.write(at, ByteBuffer.wrap(read(at, CHUNK_BYTES)));
    }
    return true;
  }

  /** Writes this file under a name, in place of whatever has it, and returns the copy. */
  public HeldFile copyTo(Path name) throws IOException {
    BusyFiles.deleteIfExists(name);
    HeldFile copy = create(name);
    try {
      complete(copy);
      return copy;
    } catch (IOException e) {
      copy.close();
      Files.deleteIfExists(name);
      throw e;
    }
  }

  /** Returns this file if it is in place, or else closes it and returns a new copy in its place. */
  public HeldFile keepInPlace() throws IOException {
    if (isInPlace()) {
      return this;
    }
    HeldFile copy = copyTo(path);
    close();
    return copy;
  }

  @Override
  public void close() throws IOException {
    channel.close();
    protection.close();
  }
}

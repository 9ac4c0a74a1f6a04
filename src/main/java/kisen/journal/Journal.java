package kisen.journal;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.game.GameRecord;
import kisen.stats.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The journal of a run in progress, locked against other processes. The coordinator owns it.
 *
 * <p>It is JSON Lines: a header, then a line for each game, with a checkpoint now and then and the
 * verdict last. Each line is written through at once, so only a power cut can lose one that {@link
 * #sync} has not yet covered.
 */
public final class Journal implements AutoCloseable {
  /** Locks on Windows bar reading too, so the lock covers a byte that no file reaches. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  private final Path path;
  private final FileChannel file;
  private final LineBuffer line = new LineBuffer();
  private final JsonGenerator json;
  private final GameWriter games;
  private long end;

  private interface Fields {
    void write() throws IOException;
  }

  private Journal(Path path, FileChannel file) throws IOException {
    this.path = path;
    this.file = file;
    json = Json.FACTORY.createGenerator(line).setRootValueSeparator(null);
    games = new GameWriter(json);
  }

  /** Takes a file for a new run, or returns null if it is in use or holds anything. */
  public static @Nullable Journal tryCreate(Path path) {
    try {
      Files.createDirectories(path.toAbsolutePath().getParent());
    } catch (IOException e) {
      throw cannotOpen(path, e);
    }
    if (path.toFile().length() > 0) {
      return null;
    }
    Journal journal = tryLock(path, CREATE, READ, WRITE);
    if (journal != null && path.toFile().length() > 0) {
      journal.close();
      return null;
    }
    return journal;
  }

  /** Opens a journal to go on with. Read it, and then call {@link #continueAfter}. */
  public static Journal reopen(Path path) {
    Journal journal = tryLock(path, READ, WRITE);
    if (journal == null) {
      throw new BadInputException(
          "The journal " + path + " is in use by another kisen. Stop that one first.");
    }
    return journal;
  }

  private static @Nullable Journal tryLock(Path path, OpenOption... options) {
    try {
      if (Files.exists(path) && !Files.isRegularFile(path)) {
        throw new IOException("it is no ordinary file. For a run with none, use -journal off.");
      }
      FileChannel file = FileChannel.open(path, options);
      try {
        if (file.tryLock(LOCKED_BYTE, 1, false) != null) {
          return new Journal(path, file);
        }
      } catch (OverlappingFileLockException e) {
        // This process holds it.
      }
      file.close();
      return null;
    } catch (IOException e) {
      throw cannotOpen(path, e);
    }
  }

  private static BadInputException cannotOpen(Path path, IOException e) {
    return new BadInputException(
        "Cannot open the journal " + path + ": " + IoFailures.reason(e), e);
  }

  public Path path() {
    return path;
  }

  /** Returns a reader that any thread may use. Opening the file again could release the lock. */
  public JournalReader reader() {
    return new JournalReader(path, file);
  }

  /** Cuts off a torn line, if the replay met one, and appends from there. */
  public void continueAfter(JournalReader.Replay replay) {
    try {
      end = replay.end();
      append(ByteBuffer.wrap(new byte[] {'\n'}));
      file.truncate(end);
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the journal", path, e);
    }
  }

  public void write(Header header) {
    writeLine(Json.RUN, () -> header.writeFields(json));
  }

  public void write(GameRecord game) {
    writeLine(Json.GAME, () -> games.writeFields(game));
  }

  public void write(Checkpoint checkpoint) {
    writeLine(Json.CHECKPOINT, () -> checkpoint.writeFields(json));
  }

  public void write(Verdict verdict) {
    writeLine(Json.VERDICT, () -> json.writeStringField("accepted", verdict.name()));
  }

  /** Waits until all lines so far are on the disk. */
  public void sync() {
    try {
      file.force(false);
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the journal", path, e);
    }
  }

  /** Releases the lock. A file that got no header holds no run, and is removed. */
  @Override
  public void close() {
    try (file) {
      if (file.size() == 0) {
        Files.deleteIfExists(path);
      }
    } catch (IOException e) {
      throw IoFailures.cannotWrite("the journal", path, e);
    }
  }

  private void writeLine(String type, Fields fields) {
    try {
      line.reset();
      json.writeStartObject();
      json.writeStringField(Json.TYPE, type);
      fields.write();
      json.writeEndObject();
      json.writeRaw('\n');
      json.flush();
      append(line.bytes());
    } catch (IOException e) {
      takeBackPartialLine(e);
      throw IoFailures.cannotWrite("the journal", path, e);
    }
  }

  private void append(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      file.write(bytes, end + bytes.position());
    }
    end += bytes.limit();
  }

  private void takeBackPartialLine(IOException failure) {
    try {
      file.truncate(end);
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
  }

  private static final class LineBuffer extends ByteArrayOutputStream {
    ByteBuffer bytes() {
      return ByteBuffer.wrap(buf, 0, count);
    }
  }
}

package kisen.journal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import kisen.error.BadInputException;
import kisen.error.IoFailures;
import kisen.error.RunFailedException;
import kisen.game.GameRecord;
import kisen.io.HeldFile;
import kisen.os.BusyFiles;
import kisen.stats.Verdict;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * The journal of a run in progress, locked against other processes. The coordinator owns it.
 *
 * <p>It is JSON Lines: a header, then a line for each game, with a checkpoint now and then and the
 * verdict last. Each line is written through at once, so only a power cut can lose one that {@link
 * #sync} has not yet covered.
 */
public final class Journal implements AutoCloseable {
  static final JsonFactory JSON = new JsonFactory();

  /** Locks on Windows bar reading too, so the lock covers a byte that no file reaches. */
  static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  /** On POSIX, closing any other channel to a file would release this process's lock on it. */
  private static final Set<Journal> OPEN = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final RelativePaths paths;
  private final LineBuffer line = new LineBuffer();
  private volatile HeldFile file;
  private long end;
  private boolean isCut;

  private Journal(HeldFile file, RelativePaths paths) {
    this.file = file;
    this.paths = paths;
    path = file.path();
    OPEN.add(this);
  }

  /**
   * Takes a file for a run started in that folder, or returns null if it is in use or not empty.
   */
  public static @Nullable Journal tryCreate(Path path, Path folder) {
    HeldFile file = path.toFile().length() > 0 ? null : tryLock(path, true);
    Journal journal = file == null ? null : new Journal(file, RelativePaths.of(path, folder));
    if (journal != null && path.toFile().length() > 0) {
      journal.close();
      return null;
    }
    return journal;
  }

  /** Opens a journal to go on with. Read it, and then call {@link #continueAfter}. */
  public static Journal reopen(Path path) {
    HeldFile file = tryLock(path, false);
    if (file == null) {
      // A listing holds the lock for a moment, to see whether anyone else does.
      LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
      file = tryLock(path, false);
    }
    if (file == null) {
      throw new BadInputException(
          "The journal " + path + " is in use by another kisen. Stop that one first.");
    }
    return new Journal(file, RelativePaths.of(path));
  }

  static @Nullable Journal openAt(Path path) {
    for (Journal journal : OPEN) {
      if (journal.file.isAt(path)) {
        return journal;
      }
    }
    return null;
  }

  private static @Nullable HeldFile tryLock(Path path, boolean create) {
    try {
      if (Files.exists(path) && !Files.isRegularFile(path)) {
        throw new IOException("it is no ordinary file. For a run with none, use -journal off.");
      }
      if (openAt(path) != null) {
        return null;
      }
      HeldFile file = create ? HeldFile.create(path) : HeldFile.open(path, READ, WRITE);
      if (file.channel().tryLock(LOCKED_BYTE, 1, false) != null) {
        file.protect();
        return file;
      }
      file.close();
      return null;
    } catch (OverlappingFileLockException e) {
      return null;
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot open the journal " + path + ": " + IoFailures.reason(e), e);
    }
  }

  public Path path() {
    return path;
  }

  /** Tells whether another program has been found to have emptied or overwritten it. */
  public boolean isCut() {
    return isCut;
  }

  public JournalReader reader() {
    return new JournalReader(path, file.channel(), false);
  }

  /** Cuts off a torn line, if the replay met one, and appends from there. */
  public void continueAfter(JournalReader.Scan replay) {
    try {
      file.write(replay.end(), ByteBuffer.wrap(new byte[] {'\n'}));
      end = replay.end() + 1;
      file.channel().truncate(end);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /** Writes the journal anew in one step, with this header and without lines that hold zeros. */
  public void rewrite(Record header, Path folder) {
    try {
      Path real = path.toRealPath();
      Path scratch = real.resolveSibling(real.getFileName() + ".tmp");
      try (var out = new BufferedOutputStream(Files.newOutputStream(scratch))) {
        encode(JournalEntry.RUN, header, RelativePaths.of(path, folder));
        line.writeTo(out);
        var lines = new JournalLines(file.channel(), 0);
        for (lines.next(); lines.next(); ) {
          byte[] text = lines.copy();
          if (!ArrayUtils.contains(text, (byte) 0)) {
            out.write(text);
            out.write('\n');
          }
        }
      }
      try (FileChannel written = FileChannel.open(scratch, WRITE)) {
        written.force(false);
      }
      // Windows replaces no file that is open.
      file.close();
      BusyFiles.move(scratch, real, ATOMIC_MOVE);
      adopt(tryLock(path, false));
      end = file.size();
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /** Writes the journal again if it was removed or replaced, and says so. */
  public void keepInPlace(Consumer<String> warn) {
    try {
      requireUncut();
      if (file.isInPlace()) {
        return;
      }
      String notice = "The journal " + path + " was removed or replaced, so it is written again.";
      HeldFile other = tryLock(path, true);
      if (other != null && (other.size() > end || !file.complete(other))) {
        other.close();
        notice +=
            " The file that had its name is now "
                + BusyFiles.move(path, freeName("replaced"))
                + ".";
        other = tryLock(path, true);
        if (other != null) {
          file.complete(other);
        }
      }
      if (other == null) {
        try (HeldFile saved = file.copyTo(freeName("recovered"))) {
          throw new RunFailedException(
              "Another kisen has taken "
                  + path
                  + ", so this run's journal is now "
                  + saved.path()
                  + ".");
        }
      }
      adopt(other);
      warn.accept(notice);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  private Path freeName(String word) {
    Path name = path.resolveSibling(path.getFileName() + "." + word);
    for (int copy = 2; Files.exists(name); copy++) {
      name = path.resolveSibling(path.getFileName() + "." + word + copy);
    }
    return name;
  }

  private void adopt(@Nullable HeldFile other) throws IOException {
    if (other == null) {
      throw new IOException("another kisen has just taken it");
    }
    HeldFile old = file;
    file = other;
    old.close();
  }

  /**
   * Games that a program has cut out of the file are lost, and adding more would only hide that.
   */
  private void requireUncut() throws IOException {
    if (file.size() != end) {
      isCut = true;
      throw new RunFailedException(
          "The journal "
              + path
              + " was "
              + (file.size() == 0 ? "emptied" : "overwritten")
              + " by another program during the run, so the run cannot go on.");
    }
  }

  public void writeHeader(Record header) {
    writeLine(JournalEntry.RUN, header);
  }

  public void write(GameRecord game) {
    writeLine(JournalEntry.GAME, GameLine.of(game));
  }

  /** Writes a checkpoint, with a report in JSON that covers all games so far, if one is given. */
  public void write(Checkpoint checkpoint, @Nullable String report) {
    writeLine(
        JournalEntry.CHECKPOINT,
        report == null ? checkpoint : new SavedReport(checkpoint, end, report));
  }

  public void write(Verdict verdict) {
    writeLine(JournalEntry.VERDICT, new JournalEntry.Decided(verdict));
  }

  /** Waits until all lines so far are on the disk. */
  public void sync() {
    try {
      file.channel().force(false);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /** Releases the lock. A file that got no header holds no run, and is removed. */
  @Override
  public void close() {
    try (HeldFile closing = file) {
      if (closing.channel().isOpen() && closing.size() == 0 && closing.isInPlace()) {
        closing.delete();
      }
    } catch (IOException e) {
      throw cannotWrite(e);
    } finally {
      OPEN.remove(this);
    }
  }

  private void writeLine(String type, Record record) {
    try {
      requireUncut();
      ByteBuffer bytes = encode(type, record, paths);
      file.write(end, bytes);
      end += bytes.limit();
    } catch (IOException e) {
      try {
        file.channel().truncate(end);
      } catch (IOException another) {
        e.addSuppressed(another);
      }
      throw cannotWrite(e);
    }
  }

  private ByteBuffer encode(String type, Record record, RelativePaths relative) throws IOException {
    line.reset();
    try (JsonGenerator json = JSON.createGenerator(line)) {
      new JsonRecordWriter(json, relative).write(type, record);
    }
    line.write('\n');
    return ByteBuffer.wrap(line.array(), 0, line.size());
  }

  private RunFailedException cannotWrite(IOException e) {
    return IoFailures.cannotWrite("the journal", path, e);
  }

  private static final class LineBuffer extends ByteArrayOutputStream {
    byte[] array() {
      return buf;
    }
  }
}

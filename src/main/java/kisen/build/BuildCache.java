package kisen.build;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import kisen.error.RunFailedException;
import kisen.io.FileTrees;
import kisen.os.ProcessMarks;
import kisen.tournament.StopSignal;
import org.apache.commons.io.FileUtils;

/** A folder with a subfolder for each build. Those used longest ago make room for new ones. */
public final class BuildCache {
  private static final int MAX_BUILDS = 200;

  private final Path folder;
  private final long maxBytes;

  /** These stay, whatever their size. */
  private final Set<Path> inUse = new HashSet<>();

  public BuildCache(Path folder, long maxBytes) {
    this.folder = folder;
    this.maxBytes = maxBytes;
  }

  /** Returns the folder of a build, which is empty if it is new. */
  Path entry(String key) throws IOException {
    Path entry = Files.createDirectories(folder.resolve("programs").resolve(key));
    Files.setLastModifiedTime(entry, FileTime.from(Instant.now()));
    inUse.add(entry);
    return entry;
  }

  /** Waits until no other kisen is building. Closing the channel lets the next one. */
  FileChannel lock(StopSignal stop, Consumer<String> note) throws IOException {
    FileChannel channel = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
    for (boolean told = false; channel.tryLock() == null; told = true) {
      if (!told) {
        note.accept("Waiting for another kisen to finish its build.");
      }
      if (stop.await(Duration.ofMillis(200))) {
        channel.close();
        throw new RunFailedException("Interrupted while building.");
      }
    }
    return channel;
  }

  /** Returns where builds run. It is always the same, so that equal sources give equal programs. */
  Path workFolder() {
    return folder.resolve("work");
  }

  /** Removes the work folder and the oldest builds. Call it under the lock. */
  void tidyUp() throws IOException {
    // The build of a kisen that was killed would go on writing here.
    ProcessMarks.killOrphans();
    FileTrees.delete(workFolder());
    File[] entries = Objects.requireNonNull(folder.resolve("programs").toFile().listFiles());
    Arrays.sort(entries, Comparator.comparingLong(entry -> -entry.lastModified()));
    long bytes = 0;
    for (int i = 0; i < entries.length; i++) {
      bytes += FileUtils.sizeOf(entries[i]);
      if ((bytes > maxBytes || i >= MAX_BUILDS) && !inUse.contains(entries[i].toPath())) {
        try {
          FileTrees.delete(entries[i].toPath());
        } catch (FileSystemException e) {
          // Windows deletes no program that another kisen is playing. A later build will.
        }
      }
    }
  }
}

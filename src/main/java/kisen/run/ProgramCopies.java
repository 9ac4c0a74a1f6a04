package kisen.run;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import kisen.error.IoFailures;
import kisen.io.FileContents;
import kisen.io.HeldFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of each engine's program until the run is complete, so that its author can rebuild
 * it meanwhile. The copies lie beside the journal, for a resume. Thread-safe.
 */
final class ProgramCopies implements AutoCloseable {
  private final String runId;
  private final @Nullable Path journal;
  private final @Nullable Path folder;

  /** By content. They stay open, so they outlast a deletion of their folder. */
  private final Map<String, HeldFile> copies = new HashMap<>();

  private final Map<Path, Path> standIns = new HashMap<>();
  private final Queue<String> notices = new ConcurrentLinkedQueue<>();

  ProgramCopies(String runId, @Nullable Path journal) {
    this.runId = runId;
    this.journal = journal;
    folder = journal == null ? null : RunFolder.beside(journal, ".programs");
  }

  /** Tells whether there is a sound copy of the program as the fingerprint has it. */
  synchronized boolean has(Fingerprint program) {
    if (folder != null
        && program.role() == Fingerprint.Role.PROGRAM
        && !copies.containsKey(program.content())) {
      Path kept = folder.resolve(program.content());
      try {
        keepIfSound(HeldFile.open(kept, READ), program);
      } catch (IOException e) {
        // There is none.
      }
    }
    return copies.containsKey(program.content());
  }

  /** Copies the program, unless there is a copy, or it has changed so that there can be none. */
  synchronized void keep(Fingerprint program) {
    if (program.role() != Fingerprint.Role.PROGRAM
        || program.content().equals(FileContents.MISSING)
        || has(program)) {
      return;
    }
    try (HeldFile original = HeldFile.open(program.file(), READ)) {
      if (folder != null) {
        keepIfSound(original.copyTo(folder.resolve(program.content())), program);
      } else {
        HeldFile copy =
            HeldFile.open(Files.createTempFile("kisen", null), READ, WRITE, DELETE_ON_CLOSE);
        original.complete(copy);
        keepIfSound(copy, program);
      }
    } catch (IOException e) {
      throw IoFailures.cannotWrite("a copy of", program.file(), e);
    }
  }

  private void keepIfSound(HeldFile copy, Fingerprint program) throws IOException {
    if (FileContents.of(copy).equals(program.content())) {
      copies.put(program.content(), copy);
    } else {
      copy.close();
    }
  }

  /**
   * Returns a file to run in place of a program that has changed. It lies beside the original if it
   * can, since YaneuraOu and many scripts look for their other files there.
   */
  synchronized Path standIn(Fingerprint program) {
    Path standIn = standIns.get(program.file());
    if (standIn == null) {
      notices.add(
          program.file() + " has changed, so the run goes on with its copy of the old one.");
    }
    if (standIn == null || !Files.exists(standIn)) {
      standIn = besideOriginal(program.file());
      try {
        HeldFile.createFolderOf(standIn);
        if (!Files.isWritable(standIn.getParent())) {
          standIn = FileUtils.getTempDirectory().toPath().resolve(standIn.getFileName());
        }
        Objects.requireNonNull(copies.get(program.content())).copyTo(standIn).close();
        standIn.toFile().setExecutable(true);
      } catch (IOException e) {
        throw IoFailures.cannotWrite("the copy", standIn, e);
      }
      standIns.put(program.file(), standIn);
    }
    return standIn;
  }

  /** Removes the stand-in that a killed run may have left. */
  void tidyUpAfter(Fingerprint program) {
    FileUtils.deleteQuietly(besideOriginal(program.file()).toFile());
  }

  private Path besideOriginal(Path program) {
    return program.resolveSibling(".kisen-" + runId + "-" + program.getFileName());
  }

  /** Passes on what the user has yet to be told, and puts back copies that were removed. */
  synchronized void keepInPlace(Consumer<String> note) {
    for (String notice = notices.poll(); notice != null; notice = notices.poll()) {
      note.accept(notice);
    }
    for (Map.Entry<String, HeldFile> copy : copies.entrySet()) {
      try {
        copy.setValue(folder == null ? copy.getValue() : copy.getValue().keepInPlace());
      } catch (IOException e) {
        throw IoFailures.cannotWrite("the copy", copy.getValue().path(), e);
      }
    }
  }

  /** Removes the copies, which a complete run needs no more. */
  synchronized void discard() {
    close();
    FileUtils.deleteQuietly(folder == null ? null : folder.toFile());
  }

  @Override
  public synchronized void close() {
    copies.values().forEach(IOUtils::closeQuietly);
    copies.clear();
    standIns.values().forEach(standIn -> FileUtils.deleteQuietly(standIn.toFile()));
    if (journal != null && folder != null && !Files.exists(journal)) {
      // The run never began.
      FileUtils.deleteQuietly(folder.toFile());
    }
  }
}

package kisen.os;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.function.IORunnable;

/**
 * Renames and deletes files. Windows refuses while another program has the file open, as a virus
 * scanner has each new one for a moment, so there it is tried again for two seconds.
 */
public final class BusyFiles {
  private static final int RETRIES = Os.IS_WINDOWS ? 40 : 0;
  private static final Duration PAUSE = Duration.ofMillis(50);

  private BusyFiles() {}

  public static Path move(Path from, Path to, CopyOption... options) throws IOException {
    retry(() -> Files.move(from, to, options));
    return to;
  }

  public static void deleteIfExists(Path file) throws IOException {
    retry(() -> Files.deleteIfExists(file));
  }

  /**
   * On Windows, keeps other programs from deleting or renaming a file until the result is closed.
   * Some of its file systems let no new file take the name of one that is deleted but still open,
   * so that it could not be put back.
   */
  public static Closeable protect(Path file) throws IOException {
    // Unlike a channel, this stream does not share the right to delete.
    return Os.IS_WINDOWS ? new FileInputStream(file.toFile()) : () -> {};
  }

  static void retry(IORunnable change) throws IOException {
    for (int retries = 0; ; retries++) {
      try {
        change.run();
        return;
      } catch (FileSystemException e) {
        if (retries == RETRIES || !mayPass(e)) {
          throw e;
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    }
  }

  /** A sharing violation has no class of its own. An open file stays in its folder till closed. */
  private static boolean mayPass(FileSystemException e) {
    return e.getClass() == FileSystemException.class
        || e instanceof AccessDeniedException
        || e instanceof DirectoryNotEmptyException;
  }
}

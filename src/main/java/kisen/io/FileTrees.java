package kisen.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.stream.Stream;
import kisen.os.BusyFiles;
import kisen.os.Os;

/** Deletes folders that may hold links to the user's own. Commons IO would follow some of them. */
public final class FileTrees {
  private FileTrees() {}

  /** Deletes a file, a link, or a folder and all in it, even if it is read-only. */
  public static void delete(Path path) throws IOException {
    if (!Files.exists(path, NOFOLLOW_LINKS)) {
      return;
    }
    var attributes = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
    // A junction on Windows counts as "other".
    boolean isLink = attributes.isSymbolicLink() || attributes.isOther();
    if (!isLink && (attributes.isDirectory() || Os.IS_WINDOWS)) {
      path.toFile().setWritable(true);
    }
    if (!isLink && attributes.isDirectory()) {
      try (Stream<Path> entries = Files.list(path)) {
        for (Path entry : entries.toList()) {
          delete(entry);
        }
      }
    }
    BusyFiles.deleteIfExists(path);
  }
}

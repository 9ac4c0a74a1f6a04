package kisen.os;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** Tells a file from another that has taken its name. */
public final class FileIdentity {
  private FileIdentity() {}

  /** Returns a value that is equal for the same file, or null if there is no such file. */
  public static @Nullable Object of(Path file) {
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class);
      // Java gives no file keys on Windows.
      return Os.IS_WINDOWS
          ? file.toRealPath() + " " + attributes.creationTime()
          : attributes.fileKey();
    } catch (IOException e) {
      return null;
    }
  }
}

package kisen.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.Map;
import kisen.error.BadInputException;

/** Keeps a file from serving two purposes, since writing it for one would ruin the other. */
public final class FileRoles {
  private final Map<Path, String> roles = new LinkedHashMap<>();

  /** Notes a file or folder that is only read. {@code role} is such as "the book". */
  public void reads(Path file, String role) {
    roles.put(file, role);
  }

  /**
   * Notes a file or folder that is written. A device may be shared.
   *
   * @throws BadInputException if it has a role already, by name or through links
   */
  public void writes(Path file, String role) {
    for (Map.Entry<Path, String> other : roles.entrySet()) {
      if (isSame(file, other.getKey())) {
        throw new BadInputException(
            file + " is " + other.getValue() + " and " + role + " too. Give each its own file.");
      }
    }
    roles.put(file, role);
  }

  private static boolean isSame(Path file, Path other) {
    try {
      return Files.isSameFile(file, other)
          && (!Files.exists(file)
              || !Files.readAttributes(file, BasicFileAttributes.class).isOther());
    } catch (IOException e) {
      return file.normalize().equals(other.normalize());
    }
  }
}

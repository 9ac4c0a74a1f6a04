package kisen.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import kisen.error.BadInputException;

/** Keeps a file from serving two purposes, since writing it for one would ruin the other. */
final class Aliases {
  private Aliases() {}

  /** Refuses a file that is the other one, by name or through links. A device may be shared. */
  static void refuse(Path file, Path other, String othersRole) {
    if (isSame(file, other)) {
      throw new BadInputException(file + " is " + othersRole + " too. Give each its own file.");
    }
  }

  private static boolean isSame(Path file, Path other) {
    try {
      return Files.isSameFile(file, other)
          && !Files.readAttributes(file, BasicFileAttributes.class).isOther();
    } catch (IOException e) {
      return file.normalize().equals(other.normalize());
    }
  }
}

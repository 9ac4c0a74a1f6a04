package kisen;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the outside programs that some tests need. A missing one skips the test, but not in CI. */
public final class Installed {
  private Installed() {}

  /** Looks on the PATH, and where Debian puts games. */
  public static Path program(String name) {
    String path = System.getenv("PATH") + File.pathSeparator + "/usr/games";
    for (String folder : path.split(File.pathSeparator)) {
      Path program = Path.of(folder, name);
      if (Files.isExecutable(program)) {
        return program;
      }
    }
    return missing(name + " is not installed");
  }

  /** Returns the executable that {@code make} built. */
  public static Path kisen() {
    Path kisen = Path.of("kisen").toAbsolutePath();
    return Files.isExecutable(kisen) ? kisen : missing("./kisen is not built; run make");
  }

  private static Path missing(String reason) {
    return System.getenv("CI") != null ? fail(reason) : abort(reason);
  }
}

package kisen;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import kisen.os.Os;

/** Finds the outside programs that some tests need. A missing one skips the test, but not in CI. */
public final class Installed {
  private Installed() {}

  /** Looks on the PATH, and where Debian puts games. */
  public static Path program(String name) {
    Unix.PACKAGES.require();
    String path = System.getenv("PATH") + File.pathSeparator + "/usr/games";
    for (String folder : path.split(File.pathSeparator)) {
      Path program = Path.of(folder, name);
      if (Files.isExecutable(program)) {
        return program;
      }
    }
    return missing(name + " is not installed");
  }

  /** Returns the executable that {@code make} built, or on Windows that of the unpacked archive. */
  public static Path kisen() {
    return Os.IS_WINDOWS ? forWindows("将棋 tools/kisen.exe") : built("kisen", "make");
  }

  /** Returns a file that {@code make windows-programs} built. */
  public static Path forWindows(String name) {
    return built("target/windows/" + name, "make windows-programs");
  }

  private static Path built(String name, String command) {
    Path file = Path.of(name).toAbsolutePath();
    return Files.isExecutable(file) ? file : missing(name + " is not built; run " + command);
  }

  private static Path missing(String reason) {
    return System.getenv("CI") != null ? fail(reason) : abort(reason);
  }
}

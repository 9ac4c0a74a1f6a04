package kisen;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import kisen.os.Os;

/** Finds the outside programs that some tests need. A missing one skips the test, but not in CI. */
public final class Installed {
  /** Where .ci/run puts what Debian lacks. */
  private static final Path TOOLS = Path.of(".tools").toAbsolutePath();

  private Installed() {}

  /** Looks on the PATH, where Debian puts games, and among the tools. */
  public static Path program(String name) {
    Unix.PACKAGES.require();
    String tool = TOOLS.resolve(name).resolve("bin").toString();
    String path = String.join(File.pathSeparator, System.getenv("PATH"), "/usr/games", tool);
    for (String folder : path.split(File.pathSeparator)) {
      Path program = Path.of(folder, name);
      if (Files.isExecutable(program)) {
        return program;
      }
    }
    return missing(name + " is not installed");
  }

  /** Returns the folder of an npm package. */
  public static Path npmPackage(String name) {
    Unix.PACKAGES.require();
    Path folder = TOOLS.resolve("node_modules").resolve(name);
    return Files.isDirectory(folder) ? folder : missing(name + " is not installed; see .ci/run");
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

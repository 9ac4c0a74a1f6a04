package kisen;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the outside programs that some tests need. A missing one skips the test, but not in CI. */
public final class Installed {
  /** Where .ci/run puts what Debian lacks. */
  private static final Path TOOLS = Path.of(".tools").toAbsolutePath();

  private Installed() {}

  /** Looks on the PATH, where Debian puts games, and among the tools. */
  public static Path program(String name) {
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
    Path folder = TOOLS.resolve("node_modules").resolve(name);
    return Files.isDirectory(folder) ? folder : missing(name + " is not installed; see .ci/run");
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

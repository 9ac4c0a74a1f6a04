package kisen.report;

import java.nio.file.Path;

/** What to log and where. {@code engines} adds every line to and from the engines. */
public record LogConfig(
    Path file, RunLog.Level level, boolean engines, boolean append, boolean compress) {
  /** Returns the file that is written. */
  public Path path() {
    boolean addsSuffix = compress && !file.toString().endsWith(".gz");
    return addsSuffix ? file.resolveSibling(file.getFileName() + ".gz") : file;
  }
}

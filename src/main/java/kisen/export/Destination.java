package kisen.export;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where one format goes: a file, or for KIF a folder.
 *
 * @param append whether a new run keeps what the file holds
 * @param scale what training data's centipawns are multiplied by, or null to leave them
 */
public record Destination(OutputFormat format, Path path, boolean append, @Nullable Double scale) {
  public Destination(OutputFormat format, Path path, boolean append) {
    this(format, path, append, null);
  }
}

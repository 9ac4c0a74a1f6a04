package kisen.export;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import kisen.text.Times;
import org.jspecify.annotations.Nullable;

/**
 * Where one format goes: a file, or for KIF a folder.
 *
 * @param folder the absolute folder that the name starts from
 * @param name the path as typed, or null for one made of the run's start time
 * @param append whether a new run keeps what the file holds
 */
public record Destination(Format format, Path folder, @Nullable Path name, boolean append) {
  Path path(OffsetDateTime start) {
    return name != null
        ? folder.resolve(name)
        : folder.resolve("kisen_" + Times.stamp(start) + format.suffix());
  }
}

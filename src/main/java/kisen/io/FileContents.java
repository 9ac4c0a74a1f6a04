package kisen.io;

import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Fingerprints files, and reads each again only once its size or time has changed. Thread-safe. */
public final class FileContents {
  /** The fingerprint of a file that cannot be read. */
  public static final String MISSING = "missing";

  private final Map<Path, Look> looks = new HashMap<>();

  private record Look(String stamp, String content) {}

  public synchronized String of(Path file) {
    String stamp = stamp(file);
    Look look = looks.get(file);
    if (look == null || !look.stamp.equals(stamp)) {
      try (HeldFile open = HeldFile.open(file, READ)) {
        look = new Look(stamp, of(open));
      } catch (IOException e) {
        look = new Look(stamp, MISSING);
      }
      looks.put(file, look);
    }
    return look.content;
  }

  /** Two CRCs guard against accidents as well as a digest does, at many times its speed. */
  public static String of(HeldFile file) throws IOException {
    var first = new CRC32();
    var second = new CRC32C();
    long size = file.size();
    file.addTo(first, 0, size);
    file.addTo(second, 0, size);
    return size + "-" + Long.toHexString(first.getValue() << 32 | second.getValue());
  }

  /** Returns a text that changes whenever the file does. */
  public static String stamp(Path file) {
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class);
      long modified = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
      return attributes.size() + " " + modified + " " + attributes.fileKey();
    } catch (IOException e) {
      return MISSING;
    }
  }
}

package kisen.os;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a file from another that has taken its name. */
public final class FileIdentity {
  private FileIdentity() {}

  /** Returns a value that is equal for the same file, or null if there is no such file. */
  public static @Nullable Object of(Path file) {
    try {
      return Os.IS_WINDOWS
          ? WindowsFileIndex.of(file.toRealPath())
          : Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    } catch (IOException e) {
      return null;
    }
  }

  /** Java gives no file keys on Windows, and a new file may inherit the old one's creation time. */
  private static final class WindowsFileIndex {
    private static final int SHARE_ALL = 7;
    private static final int OPEN_EXISTING = 3;
    private static final int FOLDERS_TOO = 0x0200_0000;

    /** The size of BY_HANDLE_FILE_INFORMATION, and the places of its volume and index. */
    private static final int INFO_BYTES = 52;

    private static final int VOLUME_OFFSET = 28;
    private static final int INDEX_OFFSET = 44;

    static @Nullable Object of(Path real) {
      String name = real.toString();
      // This form has no limit on its length.
      var longName =
          new WString("\\\\?\\" + (name.startsWith("\\\\") ? "UNC" + name.substring(1) : name));
      Pointer file =
          Kernel32.handle(
              "CreateFileW", longName, 0, SHARE_ALL, null, OPEN_EXISTING, FOLDERS_TOO, null);
      try (var info = new Memory(INFO_BYTES)) {
        return Kernel32.succeeds("GetFileInformationByHandle", file, info)
            ? List.of(info.getInt(VOLUME_OFFSET), info.getLong(INDEX_OFFSET))
            : null;
      } finally {
        Kernel32.succeeds("CloseHandle", file);
      }
    }
  }
}

package kisen.os;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/** Tells a reader that left from a full disk. Java words both in the user's language only. */
public final class StandardOutput {
  private static final int FILE_TYPE_PIPE = 3;

  private StandardOutput() {}

  public static boolean isPipe() {
    if (Os.IS_WINDOWS) {
      return Kernel32.number(
              "GetFileType", Kernel32.handle("GetStdHandle", StandardStreams.STD_OUTPUT_HANDLE))
          == FILE_TYPE_PIPE;
    }
    try {
      // A pipe has no position.
      new FileOutputStream(FileDescriptor.out).getChannel().position();
      return false;
    } catch (IOException e) {
      return true;
    }
  }
}

package kisen.os;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import kisen.error.ClosedPipeException;
import kisen.error.RunFailedException;

/** Tells a reader that left from a full disk. Java words both in the user's language only. */
public final class StandardOutput {
  private static final int FILE_TYPE_PIPE = 3;

  private StandardOutput() {}

  /** Returns what to throw when a listing or an export could not be written. */
  public static RuntimeException failure() {
    return isPipe()
        ? new ClosedPipeException()
        : new RunFailedException("Cannot write to standard output: it is closed or full.");
  }

  private static boolean isPipe() {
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

package kisen.error;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Words for I/O failures, since the JDK's own message is often only the file's name. */
public final class IoFailures {
  private IoFailures() {}

  /** Describes a failure to read an input. {@code what} is its role, such as "the book". */
  public static BadInputException cannotRead(String what, Path file, IOException e) {
    return new BadInputException("Cannot read " + what + " " + file + ": " + reason(e), e);
  }

  /** Describes a failure to write an output. {@code what} is its role, such as "the journal". */
  public static RunFailedException cannotWrite(String what, Path file, IOException e) {
    return new RunFailedException("Cannot write " + what + " " + file + ": " + reason(e), e);
  }

  /** Returns the cause alone, without the file's name. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException) {
      return "it already exists";
    }
    if (e instanceof EOFException) {
      return "it ends too early";
    }
    String reason = e instanceof FileSystemException f ? f.getReason() : e.getMessage();
    return reason == null ? e.getClass().getSimpleName() : reason;
  }
}

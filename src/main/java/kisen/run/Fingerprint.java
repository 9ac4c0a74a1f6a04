package kisen.run;

import java.nio.file.Path;

/**
 * One of an engine's files, as it was when the run began.
 *
 * @param content its size and checksums
 */
public record Fingerprint(Path file, Role role, String content) {

  /** What a file is to its engine. */
  public enum Role {
    /** The program, or a script or jar that it runs. The run keeps a copy. */
    PROGRAM,
    NETWORK,
    /** Any other file that a setting names. It may turn out to be one that the engine writes. */
    OTHER
  }
}

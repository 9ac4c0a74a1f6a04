package kisen.os;

import java.nio.file.Path;

/** How much of the machine all its programs are using. Not thread-safe. */
public interface MachineLoad {
  /**
   * Returns how busy the CPUs that kisen may use were since the last call, from 0 to 1, or NaN if
   * that is unknown.
   */
  double busyShare();

  /** Returns the bytes of memory that programs could still take. */
  long freeBytes();

  static MachineLoad ofThisMachine() {
    if (Os.IS_LINUX) {
      return new LinuxLoad(Path.of("/"));
    }
    return Os.IS_WINDOWS ? new WindowsLoad() : new JavaLoad();
  }
}

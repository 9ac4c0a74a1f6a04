package kisen.os;

import java.nio.file.Path;

/** How much of the machine all its programs are using. Not thread-safe. */
public interface MachineLoad {
  /** Returns how many CPUs were busy on average since the last call, or NaN if that is unknown. */
  double busyCpus();

  /** Returns the bytes of memory that programs could still take. */
  long freeBytes();

  static MachineLoad ofThisMachine() {
    if (Os.IS_LINUX) {
      return new LinuxLoad(Path.of("/"));
    }
    return Os.IS_WINDOWS ? new WindowsLoad() : new JavaLoad();
  }
}

package kisen.os;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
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
    return Os.IS_LINUX
        ? new LinuxLoad(Path.of("/"))
        : new MachineLoad() {
          private final OperatingSystemMXBean system =
              ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

          @Override
          public double busyShare() {
            double share = system.getCpuLoad();
            return share < 0 ? Double.NaN : share;
          }

          @Override
          public long freeBytes() {
            return system.getFreeMemorySize();
          }
        };
  }
}

package kisen.os;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;

/** How much of the machine all its programs are using. Not thread-safe. */
public interface MachineLoad {
  /** Returns how many CPUs were busy on average since the last call, or NaN if that is unknown. */
  double busyCpus();

  /** Returns the bytes of memory that programs could still take. */
  long freeBytes();

  static MachineLoad ofThisMachine() {
    return Os.IS_LINUX
        ? new LinuxLoad(Path.of("/"))
        : new MachineLoad() {
          private final OperatingSystemMXBean system =
              ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

          @Override
          public double busyCpus() {
            double share = system.getCpuLoad();
            return share < 0 ? Double.NaN : share * system.getAvailableProcessors();
          }

          @Override
          public long freeBytes() {
            return system.getFreeMemorySize();
          }
        };
  }
}

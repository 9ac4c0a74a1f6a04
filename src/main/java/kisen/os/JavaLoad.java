package kisen.os;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/** The load as Java tells it, on any system. */
class JavaLoad implements MachineLoad {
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
}

package kisen.os;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/** How much of the machine's memory is left. */
public final class Memory {
  private Memory() {}

  /** Returns the share, from 0 to 1, that programs could still take without swapping. */
  public static double availableShare() {
    var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    return (double) MachineLoad.ofThisMachine().freeBytes() / (double) system.getTotalMemorySize();
  }
}

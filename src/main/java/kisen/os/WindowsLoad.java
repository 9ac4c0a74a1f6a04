package kisen.os;

import com.sun.jna.ptr.LongByReference;

/** The load on Windows. Java's CPU load needs performance counters, which not every system has. */
final class WindowsLoad extends JavaLoad {
  private static final int ALL_PROCESSOR_GROUPS = 0xffff;

  private long idleTicks;
  private long allTicks;

  @Override
  public double busyCpus() {
    var idle = new LongByReference();
    var kernel = new LongByReference();
    var user = new LongByReference();
    if (!Kernel32.succeeds("GetSystemTimes", idle, kernel, user)) {
      return Double.NaN;
    }
    // The kernel's time includes the idle time.
    long all = kernel.getValue() + user.getValue();
    double idleShare = (double) (idle.getValue() - idleTicks) / (double) (all - allTicks);
    idleTicks = idle.getValue();
    allTicks = all;
    return (1 - idleShare) * Kernel32.number("GetActiveProcessorCount", ALL_PROCESSOR_GROUPS);
  }
}

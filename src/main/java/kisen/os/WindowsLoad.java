package kisen.os;

import com.sun.jna.ptr.LongByReference;

/** The load on Windows. Java's CPU load needs performance counters, which not every system has. */
final class WindowsLoad extends JavaLoad {
  private final RecentShare busyTicks = new RecentShare();

  @Override
  public double busyShare() {
    var idle = new LongByReference();
    var kernel = new LongByReference();
    var user = new LongByReference();
    if (!Kernel32.succeeds("GetSystemTimes", idle, kernel, user)) {
      return Double.NaN;
    }
    // The kernel's time includes the idle time.
    long all = kernel.getValue() + user.getValue();
    return busyTicks.update(all - idle.getValue(), all);
  }
}

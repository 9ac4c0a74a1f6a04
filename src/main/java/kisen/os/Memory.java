package kisen.os;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** How much of the machine's memory is left. */
public final class Memory {
  private static final Path LINUX_FIGURES = Path.of("/proc/meminfo");

  private Memory() {}

  /** Returns the share, from 0 to 1, that programs could still take without swapping. */
  public static double availableShare() {
    var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    double total = (double) system.getTotalMemorySize();
    double free = (double) system.getFreeMemorySize();
    if (!Files.exists(LINUX_FIGURES)) {
      return free / total;
    }
    // Linux fills free memory with its cache, which Java counts as taken. But only Java knows of a
    // container's limit.
    try {
      String figures = Files.readString(LINUX_FIGURES);
      boolean isLimited = total < 0.99 * bytes("MemTotal", figures);
      return (isLimited ? free : bytes("MemAvailable", figures)) / total;
    } catch (IOException e) {
      return free / total;
    }
  }

  private static double bytes(String name, String figures) {
    return 1024 * NumberUtils.toDouble(StringUtils.substringBetween(figures, name + ":", "kB"));
  }
}
